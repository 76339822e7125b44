#pragma once

#include "ui/session/workspace.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace ductus {

class PlainTable;
class TableModel;

/// Lists the edits of the corpus, opens their documents, and undoes and redoes them.
class EditLogDialog : public QDialog {
    Q_OBJECT

public:
    EditLogDialog(Workspace& workspace, QWidget* parent);

private:
    void refresh();
    void enableButtons();
    void openDocuments();

    Workspace& m_workspace;
    QLabel* m_summary;
    PlainTable* m_view;
    TableModel* m_model = nullptr;
    QPushButton* m_undo;
    QPushButton* m_redo;
    QPushButton* m_open;
};

} // namespace ductus
