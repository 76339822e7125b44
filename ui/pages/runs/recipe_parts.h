#pragma once

#include "core/experiment/recipe.h"

#include <QListWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QToolButton;

namespace ductus {

// The parts of the recipe editor. Each edits a recipe that outlives it, and calls `onEdit` after every change.

/// The recipe's families, with the options of the current one.
class FamiliesPart : public QWidget {
public:
    FamiliesPart(std::vector<FamilyChoice>& choices, std::function<void()> onEdit);

private:
    void showList(int current);
    void showOptions();

    std::vector<FamilyChoice>& m_choices;
    std::function<void()> m_onEdit;
    QListWidget* m_list;
    QToolButton* m_remove;
    QLabel* m_help;
    QBoxLayout* m_options;
};

/// The learner and its options.
class LearnerPart : public QWidget {
public:
    LearnerPart(LearnerChoice& choice, std::function<void()> onEdit);

private:
    void showOptions();

    LearnerChoice& m_choice;
    std::function<void()> m_onEdit;
    QMap<QString, Options> m_earlierOptions; ///< Those of the learners that were chosen before, by name.
    QComboBox* m_kind;
    QLabel* m_help;
    QBoxLayout* m_options;
};

/// The options of [training], with the transductive ones apart.
QWidget* trainingPart(Options& options, const std::function<void()>& onEdit);

/// Ticks `chosen` among `offered`. One that is chosen and not offered is listed too.
QListWidget* tickList(const QStringList& offered, QStringList& chosen, const std::function<void()>& onEdit);

} // namespace ductus
