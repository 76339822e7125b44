#pragma once

#include "core/formats/readers/import_preview.h"
#include "ui/session/jobs.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QStandardItemModel;

namespace ductus {

class MailControls;
class PlainTable;

/// The options for reading a source, beside what they would make of it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QString path, const ReadOptions& options, Jobs& jobs, QWidget* parent);

    ReadOptions options() const;

private:
    struct RoleBox {
        QString Roles::*role;
        QComboBox* box;
    };

    QWidget* makeOptions(const ReadOptions& options);
    QLayout* makePreview();
    void refresh();
    void showPreview(const ImportPreview& preview);
    void offerColumns(const ImportPreview& preview);

    QString m_path;
    Roles m_roles;
    QStringList m_columns;
    Worker m_worker;
    std::vector<RoleBox> m_roleBoxes;
    QFormLayout* m_form = nullptr;
    QComboBox* m_encoding = nullptr;
    QComboBox* m_language = nullptr;
    MailControls* m_mail = nullptr;
    QLabel* m_summary = nullptr;
    QLabel* m_detail = nullptr;
    PlainTable* m_table = nullptr;
    QStandardItemModel* m_rows = nullptr;
    QPlainTextEdit* m_warnings = nullptr;
    QProgressBar* m_busy = nullptr;
    QPushButton* m_open = nullptr;
};

} // namespace ductus
