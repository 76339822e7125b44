#include "ui/pages/results/results_pages.h"

#include "core/analysis/errors/class_view.h"
#include "core/analysis/words/profile.h"
#include "core/questions/answers.h"
#include "ui/sheets/sheet_view.h"

namespace ductus {

ResultsPage::ResultsPage(Workspace& workspace) : SheetPage(workspace)
{
    connect(&workspace.focus(), &Focus::choiceChanged, this, &ResultsPage::invalidate);
}

void ResultsPage::refresh()
{
    if (study().runs.empty()) {
        adviseTraining();
        return;
    }
    ask(question());
}

ConfusionPage::ConfusionPage(Workspace& workspace)
    : ResultsPage(workspace), m_measure(comboBox({tr("Row shares"), tr("Column shares"), tr("Counts")}, this,
                                                 [this] { invalidate(); })),
      m_order(comboBox({tr("By training size"), tr("By name"), tr("By recall"), tr("By errors absorbed")}, this,
                       [this] { invalidate(); }))
{
    m_measure->setAccessibleName(tr("Cells"));
    m_order->setAccessibleName(tr("Order of classes"));
    view()->addControl(m_measure);
    view()->addControl(m_order);
}

void ConfusionPage::refresh()
{
    m_measure->setHidden(study().runs.empty());
    m_order->setHidden(study().runs.empty() || study().corpus->classes().values.size() <= maxDistinctClasses);
    ResultsPage::refresh();
}

Question ConfusionPage::question() const
{
    return workspace().focus().question("confusion",
                                        {{"cells", choices::cells[m_measure->currentIndex()]},
                                         {"order", choices::classOrders[m_order->currentIndex()]}});
}

ClassesPage::ClassesPage(Workspace& workspace)
    : ResultsPage(workspace), m_class(comboBox({}, this, [this] {
          setSubject(m_class->currentIndex() == 0 ? QString() : m_class->currentText());
      }))
{
    m_class->setAccessibleName(tr("Author or class"));
    view()->addControl(m_class);
}

void ClassesPage::setSubject(const QString& label)
{
    m_label = label;
    invalidate();
    emit subjectChanged();
}

void ClassesPage::reset()
{
    ResultsPage::reset();
    m_label.clear();
    // The command palette reaches the others.
    constexpr int maxListed = 500;
    setItems(m_class, QStringList{tr("All classes")} + profileLabels(*study().corpus).mid(0, maxListed), {});
}

void ClassesPage::refresh()
{
    if (!m_label.isEmpty() && m_class->findText(m_label) < 0)
        m_class->addItem(m_label);
    m_class->setCurrentIndex(std::max(0, m_class->findText(m_label)));
    if (m_label.isEmpty()) {
        ResultsPage::refresh();
        return;
    }
    ask(workspace().focus().question("class", {{"label", m_label}}));
}

Question ClassesPage::question() const
{
    return workspace().focus().question("classes");
}

} // namespace ductus
