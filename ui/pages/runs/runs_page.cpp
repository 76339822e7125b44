#include "ui/pages/runs/runs_page.h"

#include "core/corpus/grouping.h"
#include "core/experiment/recipe_lookup.h"
#include "core/experiment/runner.h"
#include "core/report/results/scores_sheet.h"
#include "core/report/results/seed_blocks.h"
#include "ui/controls/dialogs.h"
#include "ui/pages/runs/recipe_checks.h"
#include "ui/pages/runs/recipe_editor.h"
#include "ui/pages/runs/run_history_dialog.h"

#include <QSpinBox>

namespace ductus {

RunsPage::RunsPage(Workspace& workspace)
    : SheetPage(workspace),
      m_recipe(comboBox(builtInRecipeNames() << tr("From a file…"), this, [this] { chooseRecipe(); })),
      m_tasks(comboBox({}, this, [] {})), m_seed(new QSpinBox), m_seeds(new QSpinBox),
      m_edit(pushButton(tr("E&dit…"), this, [this] { edit(); })),
      m_train(pushButton(tr("Tr&ain"), this, [this] { train(); }))
{
    for (int index = 0; index + 1 < m_recipe->count(); ++index)
        m_recipe->setItemData(index,
                              tooltipText(translated(builtInRecipe(m_recipe->itemText(index)).description)),
                              Qt::ToolTipRole);
    m_seed->setRange(0, 999'999);
    m_seed->setValue(int(defaultSeed));
    m_seeds->setRange(1, 100);
    m_seeds->setToolTip(tr("Train with so many seeds, as one system with a mean and a spread"));
    addControls({labelFor(m_recipe, tr("&Recipe")), m_recipe, m_edit, labelFor(m_tasks, tr("&Task")), m_tasks,
                 labelFor(m_seed, tr("&Seed")), m_seed, labelFor(m_seeds, tr("Seeds")), m_seeds, m_train,
                 Stretch()});
    addControls({pushButton(tr("I&mport predictions…"), this,
                            [&workspace] { emit workspace.requests().importWanted(); }),
                 pushButton(tr("Histor&y…"), this, [this] { showHistory(); }), Stretch()});
    connect(&workspace.storage(), &Storage::changingChanged, this, [this] {
        m_train->setEnabled(!this->workspace().storage().isChanging() && !study().corpus->tasks.empty());
        m_edit->setEnabled(!this->workspace().storage().isChanging());
    });
}

void RunsPage::reset()
{
    SheetPage::reset();
    listTasks({});
}

Recipe RunsPage::chosenRecipe() const
{
    if (const QString path = m_recipe->currentData().toString(); !path.isEmpty())
        return recipeInFile(path);
    const QString name = m_recipe->currentText();
    return m_edited.contains(name) ? m_edited[name] : findRecipe(name, study().runs);
}

QStringList RunsPage::chosenTasks() const
{
    return m_tasks->currentData().toStringList();
}

void RunsPage::listRecipe(const Recipe& recipe, const QString& path)
{
    requireOwnName(recipe);
    const int last = m_recipe->count() - 1;
    int index = m_recipe->findText(recipe.name);
    if (index < 0 || index == last) {
        index = last;
        m_recipe->insertItem(index, recipe.name);
    }
    m_recipe->setCurrentIndex(index);
    if (builtInRecipeNames().contains(recipe.name))
        return;
    m_recipe->setItemData(index, path);
    m_recipe->setItemData(index, tooltipText(recipe.description), Qt::ToolTipRole);
    if (path.isEmpty())
        m_edited[recipe.name] = recipe;
}

void RunsPage::listTasks(const QStringList& chosen)
{
    const QStringList names = runnableTaskNames(*study().corpus);
    setItems(m_tasks, QStringList{tr("all")} + names, {});
    for (int index = 0; index < names.size(); ++index)
        m_tasks->setItemData(index + 1, QStringList{names[index]});
    if (chosen.size() > 1) {
        m_tasks->insertItem(1, tr("%1 chosen").arg(chosen.size()), chosen);
        m_tasks->setItemData(1, tooltipText(chosen.join('\n')), Qt::ToolTipRole);
    }
    m_tasks->setCurrentIndex(std::max(0, m_tasks->findData(chosen)));
}

void RunsPage::chooseRecipe()
{
    if (m_recipe->currentIndex() < m_recipe->count() - 1)
        return;
    m_recipe->setCurrentIndex(0);
    askForPath(this, tr("Open a recipe"), QFileDialog::ExistingFile,
               [this](const QString& path) { listRecipe(recipeInFile(path), path); });
}

void RunsPage::edit()
{
    try {
        auto* editor = new RecipeEditor(study(), chosenRecipe(), chosenTasks(), m_edited.keys(), this);
        connect(editor, &RecipeEditor::chosen, this,
                [this](const Recipe& recipe, const QStringList& tasks, bool trainNow) {
                    listRecipe(recipe, {});
                    listTasks(tasks);
                    if (trainNow)
                        train();
                });
        // Its tasks and genres are this corpus's.
        connect(&workspace(), &Workspace::opened, editor, &QDialog::reject);
        editor->open();
    } catch (const Error& error) {
        workspace().report(error);
    }
}

void RunsPage::train()
{
    try {
        const Recipe recipe = chosenRecipe();
        requireOwnName(recipe);
        workspace().runActions().train(recipe, chosenTasks(), m_seed->value(), m_seeds->value());
    } catch (const Error& error) {
        workspace().report(error);
    }
}

void RunsPage::showHistory()
{
    auto* dialog = new RunHistoryDialog(workspace(), this);
    dialog->open();
}

void RunsPage::refresh()
{
    for (const QString& name : recipeNames(study().runs)) {
        if (m_recipe->findText(name) < 0) {
            m_recipe->insertItem(m_recipe->count() - 1, name);
            m_edited[name] = findRecipe(name, study().runs);
        }
    }
    if (study().runs.empty()) {
        adviseTraining();
        return;
    }
    compute([study = study(), latest = workspace().focus().system()](const Job&) -> Wording {
        return [study, latest](const Job&) {
            Sheet sheet = withSeeds(allScoresSheet(*study.corpus, study.runs, latest), *study.corpus,
                                    study.runs, study.olderRuns);
            if (const QString groups = describeGroups(*study.corpus); !groups.isEmpty())
                sheet.blocks.emplace_back(Remark{groups});
            return sheet;
        };
    });
}

} // namespace ductus
