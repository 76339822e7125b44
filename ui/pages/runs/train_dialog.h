#pragma once

#include "core/experiment/recipe.h"
#include "ui/session/workspace.h"

#include <QDialog>
#include <QMap>

class QComboBox;
class QLabel;
class QSpinBox;

namespace ductus {

/// Chooses a recipe, tasks and a seed, and starts training. It keeps edited recipes while the window lives.
class TrainDialog : public QDialog {
    Q_OBJECT

public:
    TrainDialog(Workspace& workspace, QWidget* parent);

    void open() override;

private:
    /// Throws Error if it is a file that can no longer be read.
    Recipe chosenRecipe() const;
    QStringList chosenTasks() const;
    /// Lists and chooses a recipe, in place of any of the same name. `path` is empty if it is not a file's.
    void listRecipe(const Recipe& recipe, const QString& path);
    void listTasks(const QStringList& chosen);
    void chooseRecipe();
    void describeRecipe();
    void edit();
    void train();

    Workspace& m_workspace;
    QComboBox* m_recipe; ///< An item's data is the path of its file.
    QComboBox* m_tasks;  ///< An item's data is the names of its tasks.
    QSpinBox* m_seed;
    QSpinBox* m_seeds;
    QLabel* m_description;
    QMap<QString, Recipe> m_edited;
};

} // namespace ductus
