#pragma once

#include "ui/session/workspace.h"

#include <QDialog>

namespace ductus {

class PlainTable;
class TableModel;

/// Lists every run of the study, to bring one back or to delete some.
class RunHistoryDialog : public QDialog {
    Q_OBJECT

public:
    RunHistoryDialog(Workspace& workspace, QWidget* parent);

private:
    void refresh();
    Runs chosenRuns() const;
    void enableButtons();
    void confirmAndDelete();

    Workspace& m_workspace;
    Worker m_listing;
    PlainTable* m_view;
    TableModel* m_model = nullptr;
    QPushButton* m_restore;
    QPushButton* m_delete;
};

} // namespace ductus
