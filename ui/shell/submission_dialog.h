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
class SubmissionMapping;

/// Shows where files of predictions would go and what is wrong with them, and adds the good ones to the study.
class SubmissionDialog : public QDialog {
    Q_OBJECT

public:
    SubmissionDialog(Workspace& workspace, QWidget* parent);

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
    void chooseTask();
    /// Changes how the selected files are read, and those others that `isAlike` accepts.
    void chooseOptions(const std::function<void(SubmissionOptions&)>& change,
                       const std::function<bool(int row)>& isAlike);
    std::vector<int> chosenRows() const;
    void importRuns();

    Workspace& m_workspace;
    Worker m_reading;
    Worker m_placing;
    QStringList m_paths;
    QStringList m_readPaths; ///< Those of them that were read without failure.
    std::shared_ptr<const SubmittedFiles> m_files;
    QMap<QString, SubmissionOptions> m_options;                 ///< By path.
    QMap<std::pair<QString, QString>, PlacingChoice> m_choices; ///< By path and part.
    std::shared_ptr<const SubmittedFiles> m_placedFiles;        ///< One for each placement.
    Placements m_placements;
    std::vector<Table> m_joinedRows; ///< Likewise.

    QLabel* m_headline;
    QComboBox* m_encoding;
    QStandardItemModel* m_model;
    PlainTable* m_table;
    QLineEdit* m_system;
    QComboBox* m_task;
    QPlainTextEdit* m_messages;
    SubmissionMapping* m_mapping;
    PlainTable* m_preview;
    QWidget* m_details = nullptr;
    QCheckBox* m_replace;
    QCheckBox* m_seeds;
    QPushButton* m_import;
};

} // namespace ductus
