#pragma once

#include "core/report/ranking/submissions_table.h"
#include "ui/session/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QStandardItemModel;

namespace ductus {

class PlainTable;

/// Shows where files of predictions would go and what is wrong with them, and adds the good ones to the study.
class SubmissionDialog : public QDialog {
    Q_OBJECT

public:
    SubmissionDialog(Workspace& workspace, QWidget* parent);
    ~SubmissionDialog() override;

    /// Files or folders.
    void add(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeDetails();
    void chooseFiles();
    void read();
    void place();
    void showPlacements(const Table& table);
    void showDetails();
    void enableImport();
    /// Changes what is said about each selected file.
    void choose(const std::function<void(PlacingChoice&)>& change);
    void importRuns();

    Workspace& m_workspace;
    Worker m_annotated;
    Worker m_placing;
    QStringList m_paths;
    std::shared_ptr<const SubmittedFiles> m_files;
    QMap<QString, PlacingChoice> m_choices; ///< By path.
    Placements m_placements;

    QLabel* m_headline;
    QComboBox* m_encoding;
    QStandardItemModel* m_model;
    PlainTable* m_table;
    QLineEdit* m_system;
    QComboBox* m_task;
    QPlainTextEdit* m_messages;
    QPlainTextEdit* m_preview;
    QWidget* m_details = nullptr;
    QCheckBox* m_replace;
    QPushButton* m_import;
};

} // namespace ductus
