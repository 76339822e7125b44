#include "ui/pages/results/results_pages.h"

#include "core/report/results/classes_sheet.h"
#include "core/report/results/confusion_sheet.h"

namespace ductus {

ResultsPage::ResultsPage(Workspace& workspace)
    : SheetPage(workspace), m_system(comboBox({}, this, [this] { choose(); })),
      m_task(comboBox({}, this, [this] { choose(); })),
      m_choices(addControls(
          {labelFor(m_system, tr("S&ystem")), m_system, labelFor(m_task, tr("&Task")), m_task, Stretch()}))
{
    connect(&workspace.focus(), &Focus::choiceChanged, this, &ResultsPage::invalidate);
}

void ResultsPage::addControl(QWidget* control)
{
    m_choices->layout()->addWidget(control);
}

void ResultsPage::choose()
{
    workspace().focus().choose(m_system->currentText(),
                               m_task->currentIndex() == 0 ? QString() : m_task->currentText());
}

void ResultsPage::refresh()
{
    const QString& system = workspace().focus().system();
    m_choices->setVisible(!study().runs.empty());
    if (study().runs.empty()) {
        adviseTraining();
        return;
    }
    setItems(m_system, systemsOf(study().runs), system);
    setItems(m_task, QStringList{tr("all")} + tasksRunBy(*study().corpus, study().runs, system),
             workspace().focus().task());

    const Runs runs = workspace().focus().task().isEmpty()
                          ? study().runs
                          : Runs{findRun(study().runs, system, workspace().focus().task())};
    compute([corpus = study().corpus, runs, system, make = sheetMaker()](const Job&) -> Wording {
        return [corpus, make, results = evaluateSystem(*corpus, runs, system)](const Job&) {
            return make(*corpus, results);
        };
    });
}

ConfusionPage::ConfusionPage(Workspace& workspace)
    : ResultsPage(workspace), m_measure(comboBox({tr("Row shares"), tr("Column shares"), tr("Counts")}, this,
                                                 [this] { invalidate(); })),
      m_order(comboBox({tr("By training size"), tr("By name"), tr("By recall"), tr("By errors absorbed")}, this,
                       [this] { invalidate(); }))
{
    m_measure->setAccessibleName(tr("Cells"));
    m_order->setAccessibleName(tr("Order of classes"));
    addControl(m_measure);
    addControl(m_order);
}

ResultsPage::ResultsSheet ConfusionPage::sheetMaker()
{
    m_order->setVisible(study().corpus->classes().values.size() > maxDistinctClasses);
    const ConfusionView view{CellMeasure(m_measure->currentIndex()), ClassOrder(m_order->currentIndex())};
    return
        [view](const Corpus& corpus, const Results& results) { return confusionSheet(corpus, results, view); };
}

ResultsPage::ResultsSheet ClassesPage::sheetMaker()
{
    return classesSheet;
}

} // namespace ductus
