#include "ui/pages/compare/compare_page.h"

#include "core/analysis/ranking/measures.h"

#include <QCheckBox>

namespace ductus {

ComparePage::ComparePage(Workspace& workspace)
    : SheetPage(workspace),
      m_against(comboBox({}, this,
                         [this] {
                             m_before = m_against->currentIndex() == 0 ? QString() : m_against->currentText();
                             invalidate();
                         })),
      m_measure(comboBox({measureTitle(ScoreMeasure::Accuracy), measureTitle(ScoreMeasure::MacroF1),
                          measureTitle(ScoreMeasure::Skew)},
                         this, [this] { invalidate(); })),
      m_development(new QCheckBox(tr("&Development scores first"))),
      m_againstRow(addControls({labelFor(m_against, tr("&Against")), m_against,
                                labelFor(m_measure, tr("&Measure")), m_measure, m_development, Stretch()}))
{
    m_development->setToolTip(
        tr("Train both systems again, and score them on training documents that are held out"));
    connect(m_development, &QCheckBox::clicked, this, &ComparePage::invalidate);
    connect(&workspace.focus(), &Focus::choiceChanged, this, &ComparePage::invalidate);
    connect(&workspace.runActions(), &RunActions::remedied, this, &ComparePage::showRemedy);
}

void ComparePage::showRemedy(const QString& before)
{
    m_before = before;
    m_development->setChecked(true);
    invalidate();
}

void ComparePage::reset()
{
    followRevision();
    m_before.reset();
    m_development->setChecked(false);
}

void ComparePage::followRevision()
{
    SheetPage::reset();
    m_answers.reset();
}

void ComparePage::refresh()
{
    const QString& system = workspace().focus().system();
    const QString& task = workspace().focus().task();
    QStringList others = systemsOf(study().runs);
    others.removeOne(system);
    m_againstRow->setVisible(!others.isEmpty());
    if (study().runs.empty()) {
        adviseTraining();
        return;
    }
    setItems(m_against, QStringList{tr("no other system")} + others, {});
    // Alone, a system is compared across genres. Without those, it is only worth seeing against another.
    const bool hasGenres =
        std::ranges::any_of(study().corpus->tasks, [](const Task& each) { return !each.genre.isEmpty(); });
    const QString before = m_before.value_or(hasGenres ? QString() : others.value(0));
    m_against->setCurrentIndex(int(others.indexOf(before)) + 1);

    const bool hasOther = others.contains(before);
    Runs runs = study().runs;
    std::erase_if(runs, [&](const RunPtr& run) {
        return (run->system != system && (!hasOther || run->system != before)) ||
               (!task.isEmpty() && run->task.name != task);
    });
    m_measure->setEnabled(hasOther);
    m_development->setEnabled(
        hasOther && std::ranges::none_of(runs, [](const RunPtr& run) { return run->recipe.isEmpty(); }));
    m_development->setChecked(m_development->isChecked() && m_development->isEnabled());
    if (hasOther)
        showTwoSystems(before);
    else
        ask(workspace().focus().question("compare"));
}

void ComparePage::showTwoSystems(const QString& before)
{
    m_answers = m_answers ? m_answers->updatedTo(study()) : Answers(study());
    const Question question =
        workspace().focus().question("comparison", {{"before", before},
                                                    {"measure", measureNames()[m_measure->currentIndex()]},
                                                    {"development", m_development->isChecked()}});
    compute([answers = *m_answers, question](const Job& job) { return answers.to(question, job); }, question);
}

} // namespace ductus
