#pragma once

#include "core/study/study.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QScrollArea;

namespace ductus {

/// Pairs any families with any learner, and says at each change whether that can be trained.
class RecipeEditor : public QDialog {
    Q_OBJECT

public:
    /// `tasks` are those that start ticked; empty for all. A copy of a built-in recipe avoids `keptNames`.
    RecipeEditor(Study study, const Recipe& recipe, const QStringList& tasks, const QStringList& keptNames,
                 QWidget* parent);

signals:
    /// `tasks` is empty for all.
    void chosen(const ductus::Recipe& recipe, const QStringList& tasks, bool trainNow);

private:
    void startFrom(const Recipe& recipe);
    QString unusedName(const QString& original) const;
    Recipe edited() const;
    QLayout* scopePart();
    /// What training would do. Throws Error if it would be refused.
    QString trainingSummary() const;
    void review();
    void finish(bool trainNow);
    void saveAsFile();

    Study m_study;
    QStringList m_takenNames;
    Recipe m_recipe;                 ///< As the fields show it.
    std::optional<Recipe> m_variant; ///< What they began with, if the recipe follows the task.
    QStringList m_runnable;
    QStringList m_tasks;
    QLineEdit* m_name;
    QLineEdit* m_description;
    QLabel* m_origin;
    QScrollArea* m_parts;
    QLabel* m_problem;
    QLabel* m_outlook;
    QPushButton* m_save;
    QPushButton* m_keep;
    QPushButton* m_train;
};

} // namespace ductus
