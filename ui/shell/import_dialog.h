#pragma once

#include "core/formats/readers/import_preview.h"
#include "ui/session/jobs.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QStandardItemModel;

namespace ductus {

class ColumnPicker;
class MailControls;
class PlainTable;
class ReadingForm;

/// The options for reading a source, beside what they would make of it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QString path, const ReadOptions& options, Jobs& jobs, QWidget* parent);

    ReadOptions options() const;

private:
    QWidget* makeOptions(const ReadOptions& options);
    QLayout* makePreview();
    void refresh();
    void showPreview(const ImportPreview& preview);
    void showColumns(const ImportPreview& preview);

    QString m_path;

    Worker m_worker;
    ReadingForm* m_form = nullptr;
    MailControls* m_mail = nullptr;
    QLabel* m_summary = nullptr;
    QLabel* m_detail = nullptr;
    QLabel* m_columnsCaption = nullptr;
    ColumnPicker* m_columns = nullptr;
    QLabel* m_documentsCaption = nullptr;
    QLabel* m_reading = nullptr;
    PlainTable* m_table = nullptr;
    QStandardItemModel* m_rows = nullptr;
    QPlainTextEdit* m_warnings = nullptr;
    QProgressBar* m_busy = nullptr;
    QPushButton* m_open = nullptr;
};

} // namespace ductus
