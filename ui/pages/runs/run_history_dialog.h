#pragma once

#include "ui/session/workspace.h"

#include <QDialog>

namespace ductus {

class PlainTable;
class TableModel;

/// Lists every run of the study, to bring one back or delete some, and to rename, hide or delete systems.
class RunHistoryDialog : public QDialog {
    Q_OBJECT

public:
    RunHistoryDialog(Workspace& workspace, QWidget* parent);

private:
    void refresh();
    Runs chosenRuns() const;
    void enableButtons();
    bool areChosenHidden() const;
    void rename();
    void confirmAndDelete(const Runs& runs, const QString& what);
    void deleteSystems();

    Workspace& m_workspace;
    Worker m_listing;
    PlainTable* m_view;
    TableModel* m_model = nullptr;
    QPushButton* m_restore;
    QPushButton* m_delete;
    QPushButton* m_rename;
    QPushButton* m_hide;
    QPushButton* m_deleteSystems;
};

} // namespace ductus
