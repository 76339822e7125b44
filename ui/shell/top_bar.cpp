#include "ui/shell/top_bar.h"

#include "core/base/wording.h"
#include "core/experiment/run_history.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/flat_style.h"
#include "ui/controls/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QToolButton>

namespace ductus {
namespace {

QToolButton* buttonFor(QAction* action, const QString& icon)
{
    QToolButton* button = iconButton(icon, action->iconText(), action, [action] { action->trigger(); });
    button->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    button->setAccessibleName(action->iconText());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QToolButton* framed(QToolButton* button)
{
    button->setAutoRaise(false);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
    return button;
}

} // namespace

TopBar::TopBar(Workspace& workspace, const Actions& actions)
    : Bar(Qt::BottomEdge), m_workspace(workspace), m_study(titleLabel()),
      m_system(comboBox({}, this, [this] { choose(); })), m_task(comboBox({}, this, [this] { choose(); })),
      m_seed(noteLabel()), m_choices(new QWidget), m_search(framed(buttonFor(actions.palette, "search"))),
      m_import(framed(iconButton("file_download", tr("Import predictions"), this,
                                 [&workspace] { emit workspace.requests().importWanted(); })))
{
    m_study->setObjectName("study");
    m_study->setWordWrap(false);
    m_seed->setWordWrap(false);
    m_seed->setToolTip(
        tr("Documents and diagnoses are of this seed. History, on the Runs page, chooses another."));
    m_search->setText(m_search->text() + "   " +
                      actions.palette->shortcut().toString(QKeySequence::NativeText));
    m_choices->setLayout(row(
        {labelFor(m_system, tr("S&ystem")), m_system, m_seed, labelFor(m_task, tr("&Task")), m_task}, 0, 8));
    for (QLabel* caption : m_choices->findChildren<QLabel*>(Qt::FindDirectChildrenOnly))
        caption->setForegroundRole(QPalette::PlaceholderText);
    QToolButton* train = framed(buttonFor(actions.train, {}));
    train->setIcon(themeIcon("play_arrow", QPalette::Base));
    setLook(train, ButtonLook::Primary);

    QBoxLayout* layout =
        row({buttonFor(actions.back, "arrow_back"), buttonFor(actions.forward, "arrow_forward"), m_study,
             m_choices, Stretch(), m_search, m_import, train},
            0, 8);
    layout->insertSpacing(3, 8);
    layout->setContentsMargins(10, 8, pageMargin, 9);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto keepHeight = [this] { m_import->setMinimumHeight(m_system->sizeHint().height()); };
    keepHeight();
    onLookChange(this, keepHeight);
    onLookChange(this, [this] { fitToWidth(); });

    connect(&workspace, &Workspace::opened, this, &TopBar::showChoices);
    connect(&workspace.annotator(), &Annotator::displayNamesChanged, this, &TopBar::showChoices);
    connect(&workspace.storage(), &Storage::saved, this, &TopBar::showChoices);
    connect(&workspace.focus(), &Focus::choiceChanged, this, &TopBar::showChoices);
    connect(&workspace.runActions(), &RunActions::runsChanged, this, &TopBar::showChoices);
}

void TopBar::choose()
{
    m_workspace.focus().choose(m_system->currentData().toString(), m_task->currentData().toString());
}

void TopBar::showChoices()
{
    const Study& study = m_workspace.study();
    const Focus& focus = m_workspace.focus();
    const QString name = study.path.isEmpty() ? study.corpus->name : QFileInfo(study.path).fileName();
    m_study->setText(m_study->fontMetrics().elidedText(name, Qt::ElideRight, forTextSize(220)));
    m_study->setToolTip(tooltipText(study.path.isEmpty() ? name : study.path));
    const QStringList tasks = tasksRunBy(*study.corpus, study.runs, focus.system());
    const DisplayScope named(m_workspace.annotator().displayNames());
    const auto offer = [](QComboBox* box, const QStringList& keys, const QString& chosen, const auto& shown) {
        QStringList names;
        std::ranges::transform(keys, std::back_inserter(names), shown);
        setItems(box, names, {});
        for (int index = 0; index < keys.size(); ++index)
            box->setItemData(index, keys[index]);
        box->setCurrentIndex(std::max(0, int(keys.indexOf(chosen))));
    };
    offer(m_system, displayNames().systems.sorted(systemsOf(study.runs)), focus.system(), shownSystem);
    offer(m_task, QStringList{QString()} + displayNames().tasks.sorted(tasks), focus.task(),
          [&](const QString& task) {
              if (!task.isEmpty())
                  return shownTask(study.corpus->task(task));
              return tasks.size() > 1 ? tr("all %1").arg(formatCount(tasks.size())) : tr("all");
          });
    const Runs chosen = focus.runs();
    const bool hasSeeds = !chosen.empty() && seedsOf(chosen[0], study.olderRuns).size() > 1;
    m_seed->setText(hasSeeds ? tr("seed %1").arg(chosen[0]->seed) : QString());
    m_seed->setVisible(hasSeeds);
    m_choices->setHidden(study.runs.empty());
    fitToWidth();
}

void TopBar::resizeEvent(QResizeEvent*)
{
    fitToWidth();
}

void TopBar::fitToWidth()
{
    // Before anything is cut, these give up their words.
    for (QToolButton* button : {m_search, m_import})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton* button : {m_search, m_import}) {
        m_choices->layout()->invalidate();
        layout()->invalidate();
        if (layout()->sizeHint().width() > width() && !button->icon().isNull())
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

} // namespace ductus
