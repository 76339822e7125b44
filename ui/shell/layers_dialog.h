#pragma once

#include "ui/session/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace ductus {

class FilterBar;
class PlainTable;
class TableModel;

/// Lists the corpus's layers, and adds and removes them.
class LayersDialog : public QDialog {
    Q_OBJECT

public:
    LayersDialog(Workspace& workspace, QWidget* parent);

private:
    QLayout* addingForm();
    void refresh();
    void enableButtons();
    void add();
    void tag();

    Workspace& m_workspace;
    QLabel* m_empty;
    PlainTable* m_view;
    TableModel* m_model = nullptr;
    QPushButton* m_remove;
    QComboBox* m_language;
    QPushButton* m_tag;
    QLineEdit* m_path;
    QLineEdit* m_name;
    FilterBar* m_filter;
    QLineEdit* m_order;
    QCheckBox* m_replace;
    QPushButton* m_add;
};

} // namespace ductus
