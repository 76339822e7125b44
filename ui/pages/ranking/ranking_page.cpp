#include "ui/pages/ranking/ranking_page.h"

#include "core/base/wording.h"
#include "core/questions/answers.h"
#include "ui/controls/dialogs.h"
#include "ui/documents/filter_bar.h"
#include "ui/sheets/sheet_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace ductus {

RankingPage::RankingPage(Workspace& workspace)
    : SheetPage(workspace),
      m_views(tabBar({tr("Standings"), tr("Intervals"), tr("Differences"), tr("Agreement")}, this,
                     [this] { invalidate(); })),
      m_board(comboBox({}, this, [this] { invalidate(); })),
      m_measure(comboBox({tr("The task's rules"), measureTitle(ScoreMeasure::Accuracy),
                          measureTitle(ScoreMeasure::MacroF1), measureTitle(ScoreMeasure::Skew)},
                         this, [this] { invalidate(); })),
      m_filter(new FilterBar(workspace, tr("Documents to rank on"),
                             tr("Rank on a selection: words>20, tag:irony …"))),
      m_unflagged(new QCheckBox(tr("&Without what the audit flagged")))
{
    auto* published = new QToolButton;
    QMenu* menu = attachMenu(published, tr("&Quoted scores"));
    m_unflagged->setToolTip(tr("Leave out the documents of every finding but shifts of length or habit and "
                               "likely wrong labels, as -audit:* does"));
    addControls({labelFor(m_board, tr("Test &set")), m_board, labelFor(m_measure, tr("Rank &by")), m_measure,
                 Stretch(), published});
    addControls({m_views});
    m_selectionRow = addControls({m_filter, m_unflagged});
    m_selectionRow->layout()->setAlignment(m_unflagged, Qt::AlignTop);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillPublishedMenu(menu); });
    connect(m_filter, &FilterBar::changed, this, &RankingPage::invalidate);
    connect(m_unflagged, &QCheckBox::clicked, this, &RankingPage::invalidate);
    connect(&workspace.runActions(), &RunActions::publishedChanged, this, &RankingPage::invalidate);
    connect(&worker(), &Worker::failed, this, [this](const Error& error) {
        if (m_filter->text().isEmpty())
            return;
        m_filter->showMistake(error);
        view()->showAdvice(tr("Nothing is ranked until the filter is mended."));
    });
}

void RankingPage::fillPublishedMenu(QMenu* menu)
{
    menu->clear();
    menu->addAction(tr("&Add from a table…"), this, [this] {
        askForPath(this, tr("Table of published scores"), QFileDialog::ExistingFile,
                   [this](const QString& path) { workspace().runActions().addPublished(path); });
    });
    for (const QString& source : sourcesOf(study().published))
        menu->addAction(tr("Remove %1").arg(withoutMnemonic(inQuotes(source))), this,
                        [this, source] { workspace().runActions().removePublished(source); });
    for (QAction* action : menu->actions())
        action->setEnabled(!workspace().storage().isChanging());
}

QString RankingPage::filter() const
{
    const QString typed = m_filter->text().trimmed().isEmpty() ? QString() : m_filter->text();
    if (!m_unflagged->isChecked())
        return typed;
    return typed.isEmpty() ? "-audit:*" : typed + " -audit:*";
}

void RankingPage::reset()
{
    SheetPage::reset();
    m_board->clear();
    m_measure->setCurrentIndex(0);
    m_unflagged->setChecked(false);
    m_filter->setText({});
}

void RankingPage::refresh()
{
    QStringList entered;
    for (const RunPtr& run : study().runs)
        entered.append(run->task.name);
    for (const PublishedScore& score : study().published)
        entered.append(score.task);
    QStringList boards{tr("all")};
    for (const Task& task : study().corpus->tasks) {
        if (entered.contains(task.name) && !boards.contains(boardOf(task)))
            boards.append(boardOf(task));
    }
    setItems(m_board, boards, m_board->currentText());
    m_selectionRow->setVisible(!entered.isEmpty());
    if (entered.isEmpty()) {
        adviseTraining();
        return;
    }

    // Only a filter can depend on the chosen system.
    Question question{"ranking",
                      filter().isEmpty() ? QString() : workspace().focus().system(),
                      {},
                      {{"view", choices::rankingViews[m_views->currentIndex()]}}};
    if (!filter().isEmpty())
        question.options["filter"] = filter();
    if (m_measure->currentIndex() > 0)
        question.options["measure"] = measureNames()[m_measure->currentIndex() - 1];
    if (m_board->currentIndex() > 0)
        question.options["board"] = m_board->currentText();
    ask(question);
}

} // namespace ductus
