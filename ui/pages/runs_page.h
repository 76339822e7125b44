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
    void chooseRecipe();
    void train();

    QComboBox* m_recipe;
    QComboBox* m_tasks;
    QSpinBox* m_seed;
    QPushButton* m_train;
};

} // namespace ductus
