#pragma once

#include "ui/pages/sheet_page.h"

class QSpinBox;

namespace ductus {

/// Trains a recipe, and shows the scores of every system.
class RunsPage : public SheetPage {
    Q_OBJECT

public:
    explicit RunsPage(Workspace& workspace);

protected:
    void reset() override;
    void refresh() override;

private:
    /// Throws Error if it is a file that can no longer be read.
    Recipe chosenRecipe() const;
    QStringList chosenTasks() const;
    /// Lists and chooses a recipe, in place of any of the same name. `path` is empty if it is not a file's.
    void listRecipe(const Recipe& recipe, const QString& path);
    void listTasks(const QStringList& chosen);
    void chooseRecipe();
    void edit();
    void train();
    void showHistory();

    QComboBox* m_recipe; ///< An item's data is the path of its file.
    QComboBox* m_tasks;  ///< An item's data is the names of its tasks.
    QSpinBox* m_seed;
    QSpinBox* m_seeds;
    QPushButton* m_edit;
    QPushButton* m_train;
    QMap<QString, Recipe> m_edited;
};

} // namespace ductus
