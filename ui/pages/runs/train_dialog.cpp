#include "ui/pages/runs/train_dialog.h"

#include "core/experiment/recipe_checks.h"
#include "core/experiment/recipe_lookup.h"
#include "core/experiment/runner.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/pages/runs/recipe_editor.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace ductus {

TrainDialog::TrainDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace),
      m_recipe(comboBox(builtInRecipeNames() << tr("From a file…"), this, [this] { chooseRecipe(); })),
      m_tasks(comboBox({}, this, [] {})), m_seed(new QSpinBox), m_seeds(new QSpinBox),
      m_description(noteLabel())
{
    setWindowTitle(tr("Train a model"));
    for (int index = 0; index + 1 < m_recipe->count(); ++index)
        m_recipe->setItemData(index,
                              tooltipText(translated(builtInRecipe(m_recipe->itemText(index)).description)),
                              Qt::ToolTipRole);
    m_seed->setRange(0, 999'999);
    m_seed->setValue(int(defaultSeed));
    m_seeds->setRange(1, 100);
    m_seeds->setToolTip(tr("Train with so many seeds, as one system with a mean and a spread"));
    m_description->setAlignment(Qt::AlignTop);
    m_description->setMinimumSize(forTextSize(380), 4 * fontMetrics().lineSpacing());

    auto* form = new QFormLayout;
    form->addRow(labelFor(m_recipe, tr("&Recipe")),
                 row({m_recipe, pushButton(tr("E&dit…"), this, [this] { edit(); }), Stretch()}));
    form->addRow(QString(), m_description);
    form->addRow(labelFor(m_tasks, tr("&Task")), row({m_tasks, Stretch()}));
    form->addRow(labelFor(m_seed, tr("&Seed")),
                 row({m_seed, labelFor(m_seeds, tr("Seeds")), m_seeds, Stretch()}));
    QPushButton* start = pushButton(tr("Tr&ain"), this, [this] { train(); });
    setLayout(column({form, row({Stretch(), pushButton(tr("Cancel"), this, [this] { reject(); }), start})},
                     pageMargin, cardGap));
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    start->setDefault(true);

    connect(m_recipe, &QComboBox::currentIndexChanged, this, &TrainDialog::describeRecipe);
    connect(&workspace, &Workspace::opened, this, [this] {
        reject();
        listTasks({});
    });
    connect(&workspace, &Workspace::corpusChanged, this, [this] { listTasks({}); });
    describeRecipe();
}

void TrainDialog::open()
{
    for (const QString& name : recipeNames(m_workspace.study().runs)) {
        if (m_recipe->findText(name) < 0) {
            m_recipe->insertItem(m_recipe->count() - 1, name);
            m_edited[name] = findRecipe(name, m_workspace.study().runs);
        }
    }
    QDialog::open();
}

void TrainDialog::describeRecipe()
{
    const QString name = m_recipe->currentText();
    m_description->setText(builtInRecipeNames().contains(name) ? translated(builtInRecipe(name).description)
                                                               : m_edited.value(name).description);
}

Recipe TrainDialog::chosenRecipe() const
{
    if (const QString path = m_recipe->currentData().toString(); !path.isEmpty())
        return recipeInFile(path);
    const QString name = m_recipe->currentText();
    return m_edited.contains(name) ? m_edited[name] : findRecipe(name, m_workspace.study().runs);
}

QStringList TrainDialog::chosenTasks() const
{
    return m_tasks->currentData().toStringList();
}

void TrainDialog::listRecipe(const Recipe& recipe, const QString& path)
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
    m_description->setText(recipe.description);
}

void TrainDialog::listTasks(const QStringList& chosen)
{
    const QStringList names = runnableTaskNames(*m_workspace.study().corpus);
    setItems(m_tasks, QStringList{tr("all")} + names, {});
    for (int index = 0; index < names.size(); ++index)
        m_tasks->setItemData(index + 1, QStringList{names[index]});
    if (chosen.size() > 1) {
        m_tasks->insertItem(1, tr("%1 chosen").arg(chosen.size()), chosen);
        m_tasks->setItemData(1, tooltipText(chosen.join('\n')), Qt::ToolTipRole);
    }
    m_tasks->setCurrentIndex(std::max(0, m_tasks->findData(chosen)));
}

void TrainDialog::chooseRecipe()
{
    if (m_recipe->currentIndex() < m_recipe->count() - 1)
        return;
    m_recipe->setCurrentIndex(0);
    askForPath(this, tr("Open a recipe"), QFileDialog::ExistingFile,
               [this](const QString& path) { listRecipe(recipeInFile(path), path); });
}

void TrainDialog::edit()
{
    try {
        auto* editor =
            new RecipeEditor(m_workspace.study(), chosenRecipe(), chosenTasks(), m_edited.keys(), this);
        connect(editor, &RecipeEditor::chosen, this,
                [this](const Recipe& recipe, const QStringList& tasks, bool trainNow) {
                    listRecipe(recipe, {});
                    listTasks(tasks);
                    if (trainNow)
                        train();
                });
        // Its tasks and genres are this corpus's.
        connect(&m_workspace, &Workspace::opened, editor, &QDialog::reject);
        editor->open();
    } catch (const Error& error) {
        m_workspace.report(error);
    }
}

void TrainDialog::train()
{
    try {
        const Recipe recipe = chosenRecipe();
        requireOwnName(recipe);
        m_workspace.runActions().train(recipe, chosenTasks(), m_seed->value(), m_seeds->value());
        accept();
    } catch (const Error& error) {
        m_workspace.report(error);
    }
}

} // namespace ductus
