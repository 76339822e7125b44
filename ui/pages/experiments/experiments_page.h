#pragma once

#include "core/experiment/grid.h"
#include "ui/pages/sheet_page.h"

#include <array>

class QLineEdit;
class QTabBar;

namespace ductus {

class NameChoice;

/// Each family with each learner, a recipe without each of its families, and a sweep of one option. Nothing is
/// stored in the study until a cell is trained as a system.
class ExperimentsPage : public SheetPage {
    Q_OBJECT

public:
    explicit ExperimentsPage(Workspace& workspace);

protected:
    void reset() override;
    void refresh() override;

private:
    struct Outcome {
        Grid grid;
        Sheet sheet;
        QStringList tasks; ///< As they were asked for.
    };

    bool isAblation() const;
    bool isSweep() const;
    bool isDevelopment() const;
    CorpusPtr scoredCorpus();
    void offerTasks();
    void offerOptions();
    void suggestValues();

    void enableButtons();
    void start();
    void chooseEntry(const Link& link);

    QTabBar* m_views;
    NameChoice* m_families;
    NameChoice* m_learners;
    QComboBox* m_recipe;
    QComboBox* m_option;
    QLineEdit* m_values;
    QComboBox* m_sets;
    QComboBox* m_task;
    QPushButton* m_start;
    QPushButton* m_train;
    QLabel* m_chosenName;
    QWidget* m_pairingRow = nullptr;
    QWidget* m_recipeRow = nullptr;
    QWidget* m_sweepRow = nullptr;
    OptionSpecs m_options; ///< Those that can be swept.
    QWidget* m_trainRow = nullptr;
    Worker m_running; ///< Apart from the page's own, which drops its job whenever the study changes.
    CorpusPtr m_development;
    std::array<std::optional<Outcome>, 3> m_outcomes; ///< One for each view.
    std::optional<Recipe> m_chosen;
};

} // namespace ductus
