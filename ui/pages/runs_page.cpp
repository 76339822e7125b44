#include "ui/pages/runs_page.h"

#include "core/experiment/runner.h"
#include "core/report/scores_sheet.h"
#include "ui/widgets/dialogs.h"

#include <QSpinBox>

namespace ductus {

RunsPage::RunsPage(Workspace& workspace)
    : SheetPage(workspace),
      m_recipe(comboBox(builtInRecipeNames() << tr("From a file…"), this, [this] { chooseRecipe(); })),
      m_tasks(comboBox({}, this, [] {})), m_seed(new QSpinBox),
      m_train(pushButton(tr("Tr&ain"), this, [this] { train(); }))
{
    m_seed->setRange(0, 999'999);
    m_seed->setValue(int(defaultSeed));
    addControls({labelFor(m_recipe, tr("&Recipe")), m_recipe, labelFor(m_tasks, tr("&Task")), m_tasks,
                 labelFor(m_seed, tr("&Seed")), m_seed, m_train, Stretch()});
    connect(&workspace, &Workspace::changingChanged, this,
            [this] { m_train->setEnabled(!this->workspace().isChanging() && !study().corpus->tasks.empty()); });
}

void RunsPage::reset()
{
    SheetPage::reset();
    QStringList tasks{tr("all")};
    for (const Task& task : study().corpus->tasks) {
        if (obstacleTo(*study().corpus, task).isEmpty())
            tasks.append(task.name);
    }
    setItems(m_tasks, tasks, {});
}

void RunsPage::chooseRecipe()
{
    const int last = m_recipe->count() - 1;
    if (m_recipe->currentIndex() < last)
        return;
    m_recipe->setCurrentIndex(0);
    askForPath(this, tr("Open a recipe"), QFileDialog::ExistingFile, [this, last](const QString& path) {
        m_recipe->insertItem(last, loadRecipe(path).name, path);
        m_recipe->setCurrentIndex(last);
    });
}

void RunsPage::train()
{
    const QString path = m_recipe->currentData().toString();
    workspace().train(loadRecipe(path.isEmpty() ? m_recipe->currentText() : path),
                      m_tasks->currentIndex() == 0 ? QStringList() : QStringList{m_tasks->currentText()},
                      m_seed->value());
}

void RunsPage::refresh()
{
    if (study().runs.empty()) {
        adviseTraining();
        return;
    }
    compute([study = study(), latest = workspace().system()](const Job&) {
        return allScoresSheet(*study.corpus, study.runs, latest);
    });
}

} // namespace ductus
