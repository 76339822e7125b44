#pragma once

#include "ui/session/workspace.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace ductus {

struct SharingOptions;

/// Shows what a redacted copy would still say, takes more words out of it, and writes it.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    ShareDialog(Workspace& workspace, QWidget* parent);

private:
    SharingOptions options() const;
    void findLeft();
    void enableButtons();
    void write(const QString& path);

    Workspace& m_workspace;
    Worker m_finding;
    Worker m_writing;
    QListWidget* m_attributes;
    QLabel* m_leftCount;
    QListWidget* m_left;
    QLineEdit* m_words;
    QPushButton* m_save;
};

} // namespace ductus
