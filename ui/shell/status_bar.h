#pragma once

#include "ui/session/workspace.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace ductus {

/// The progress of jobs with a way to cancel them, and the count of warnings, which opens their list.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);

private:
    void showProgress();
    void countWarnings();
    void listWarnings();

    Workspace& m_workspace;
    QWidget* m_jobRow;
    QLabel* m_stage;
    QProgressBar* m_bar;
    QToolButton* m_warnings;
};

} // namespace ductus
