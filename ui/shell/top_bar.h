#pragma once

#include "ui/controls/card.h"
#include "ui/session/workspace.h"

#include <QAction>

class QComboBox;
class QLabel;
class QToolButton;

namespace ductus {

/// The study, the system and the task that every page is about, and the main actions.
class TopBar : public Bar {
    Q_OBJECT

public:
    struct Actions {
        QAction* back = nullptr;
        QAction* forward = nullptr;
        QAction* palette = nullptr;
        QAction* train = nullptr;
    };

    TopBar(Workspace& workspace, const Actions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void choose();
    void showChoices();
    void fitToWidth();

    Workspace& m_workspace;
    QLabel* m_study;
    QComboBox* m_system;
    QComboBox* m_task;
    QLabel* m_seed;
    QWidget* m_choices;
    QToolButton* m_search;
    QToolButton* m_import;
};

} // namespace ductus
