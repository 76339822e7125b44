#include "ui/pages/runs/recipe_parts.h"

#include "core/base/numbers.h"
#include "core/base/registry.h"
#include "ui/controls/controls.h"
#include "ui/pages/runs/option_form.h"

#include <QMenu>

namespace ductus {
namespace {

/// `form` may be null. It takes its place after `previous` in the order of the Tab key.
void replaceForm(QBoxLayout* holder, QWidget* form, QWidget* previous)
{
    if (const std::unique_ptr<QLayoutItem> old{holder->takeAt(0)})
        delete old->widget();
    if (form == nullptr)
        return;
    holder->addWidget(form);
    for (QWidget* field : form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (field->focusPolicy() != Qt::NoFocus)
            QWidget::setTabOrder(std::exchange(previous, field), field);
    }
}

bool makesTransductive(const OptionSpec& spec)
{
    Recipe recipe;
    recipe.training[spec.name] =
        spec.fallback.typeId() == QMetaType::Bool ? QVariant(true) : QVariant(spec.max);
    return recipe.isTransductive();
}

} // namespace

FamiliesPart::FamiliesPart(std::vector<FamilyChoice>& choices, std::function<void()> onEdit)
    : m_choices(choices), m_onEdit(std::move(onEdit)), m_list(new QListWidget),
      m_remove(flatButton(ductus::tr("&Remove"), this,
                          [this] {
                              const int current = m_list->currentRow();
                              m_choices.erase(m_choices.begin() + current);
                              showList(std::min(current, sizeOf(m_choices) - 1));
                              m_onEdit();
                          })),
      m_help(noteLabel()), m_options(column({}))
{
    auto* add = new QToolButton;
    QMenu* menu = attachMenu(add, ductus::tr("A&dd"));
    menu->setToolTipsVisible(true);
    for (const Family& family : families()) {
        QAction* action = menu->addAction(family.name, this, [this, &family] {
            m_choices.push_back(FamilyChoice::withDefaults(family));
            showList(sizeOf(m_choices) - 1);
            m_onEdit();
        });
        action->setToolTip(tooltipText(family.help));
    }
    m_list->setAccessibleName(ductus::tr("Feature families"));
    m_list->setFixedHeight(150);
    m_list->setSpacing(2);
    setLayout(column({row({titleLabel(ductus::tr("Features")), Stretch(), add, m_remove}), m_list, m_help,
                      m_options, Stretch()}));
    connect(m_list, &QListWidget::currentRowChanged, this, &FamiliesPart::showOptions);
    showList(m_choices.empty() ? -1 : 0);
}

void FamiliesPart::showList(int current)
{
    {
        const QSignalBlocker whileOutOfStep(m_list);
        m_list->clear();
        for (const FamilyChoice& choice : m_choices)
            m_list->addItem(choice.family->name);
        m_list->setCurrentRow(current);
    }
    showOptions();
}

void FamiliesPart::showOptions()
{
    const int current = m_list->currentRow();
    m_remove->setEnabled(current >= 0);
    if (current < 0) {
        m_help->clear();
        replaceForm(m_options, nullptr, m_list);
        return;
    }
    const FamilyChoice& choice = m_choices[current];
    m_help->setText(choice.family->help);
    const auto edit = [this, current](const QString& name, const QVariant& value) {
        m_choices[current].options[name] = value;
        m_onEdit();
    };
    replaceForm(m_options, optionForm(choice.family->options(), choice.options, edit), m_list);
}

LearnerPart::LearnerPart(LearnerChoice& choice, std::function<void()> onEdit)
    : m_choice(choice), m_onEdit(std::move(onEdit)), m_kind(new QComboBox), m_help(noteLabel()),
      m_options(column({}))
{
    m_kind->setAccessibleName(ductus::tr("Learner"));
    m_kind->setMaxVisibleItems(20);
    setItems(m_kind, namesOf(learners()), choice.learner->name);
    for (int index = 0; index < m_kind->count(); ++index)
        m_kind->setItemData(index, tooltipText(learners()[index].help), Qt::ToolTipRole);
    setLayout(column({row({titleLabel(ductus::tr("Learner")), m_kind}), m_help, m_options}));
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_earlierOptions[m_choice.learner->name] = m_choice.options;
        m_choice = LearnerChoice::withDefaults(learners()[index]);
        m_choice.options = m_earlierOptions.value(m_choice.learner->name, m_choice.options);
        showOptions();
        m_onEdit();
    });
    showOptions();
}

void LearnerPart::showOptions()
{
    m_help->setText(m_choice.learner->help);
    const auto edit = [this](const QString& name, const QVariant& value) {
        m_choice.options[name] = value;
        m_onEdit();
    };
    replaceForm(m_options, optionForm(m_choice.learner->options, m_choice.options, edit), m_kind);
}

QWidget* trainingPart(Options& options, const std::function<void()>& onEdit)
{
    OptionSpecs ordinary;
    OptionSpecs transductive;
    for (const OptionSpec& spec : trainingOptions())
        (makesTransductive(spec) ? transductive : ordinary).push_back(spec);
    const auto edit = [&options, onEdit](const QString& name, const QVariant& value) {
        options[name] = value;
        onEdit();
    };
    auto* part = new QWidget;
    part->setLayout(column({column({titleLabel(tr("Training")), optionForm(ordinary, options, edit)}),
                            column({titleLabel(tr("Transductive training")),
                                    noteLabel(tr("Looks at the test text, and marks the runs so")),
                                    optionForm(transductive, options, edit)})},
                           0, 18));
    return part;
}

QListWidget* tickList(const QStringList& offered, QStringList& chosen, const std::function<void()>& onEdit)
{
    QStringList names = offered + chosen;
    names.removeDuplicates();
    auto* list = new QListWidget;
    list->setSpacing(2);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    for (const QString& name : names)
        (new QListWidgetItem(name, list))->setCheckState(chosen.contains(name) ? Qt::Checked : Qt::Unchecked);
    QObject::connect(list, &QListWidget::itemChanged, list, [list, &chosen, onEdit] {
        chosen.clear();
        for (int index = 0; index < list->count(); ++index) {
            if (list->item(index)->checkState() == Qt::Checked)
                chosen.append(list->item(index)->text());
        }
        onEdit();
    });
    return list;
}

} // namespace ductus
