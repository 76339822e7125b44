#pragma once

#include "ui/session/workspace.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace ductus {

struct Addition;

/// Adds files and pasted text to the corpus. It stays open until they are in, so that a bad file loses nothing.
class AddDocumentsDialog : public QDialog {
    Q_OBJECT

public:
    AddDocumentsDialog(Workspace& workspace, QWidget* parent);

    void addFiles(const QStringList& paths);
    void setText(const QString& text);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Labelling : std::uint8_t { Questioned, Known, AsInFiles };

    QLayout* makeForm();
    Addition addition() const;
    void chooseFiles();
    void followLabelling();
    void enableButtons();
    void add();

    Workspace& m_workspace;
    QListWidget* m_files;
    QPlainTextEdit* m_text;
    QLineEdit* m_name;
    QComboBox* m_labelling;
    QComboBox* m_label;
    QComboBox* m_genre;
    QComboBox* m_encoding;
    QSpinBox* m_sampleWords;
    QPushButton* m_remove;
    QPushButton* m_add;
};

} // namespace ductus
