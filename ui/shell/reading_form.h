#pragma once

#include "core/formats/readers/import_preview.h"

#include <QMap>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace ductus {

/// A control for each option for reading a source. Those that do not apply to it are hidden.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    explicit ReadingForm(const ReadOptions& options);

    /// All but those of mail.
    ReadOptions options() const;
    /// Offers the source's columns, and says what was recognised.
    void showPreview(const ImportPreview& preview);
    /// Gives a column a part, and takes from it any other.
    void assign(ReadingOption part, const QString& column);
    /// Names the control that a hint is about; empty if it is about none.
    QString adviceFor(const OptionHint& hint) const;

signals:
    void changed();

private:
    struct RoleBox {
        ReadingOption option;
        QString* chosen;
        QComboBox* box;
    };

    void addRow(ReadingOption option, const QString& title, QWidget* control, const QString& help);
    void addRole(ReadingOption option, QString& chosen, const QString& title, const QString& help);
    QLineEdit* addLine(ReadingOption option, const QString& title, const QString& text, const QString& help);
    void offerColumns(const ImportPreview& preview);
    void showApplicableRows(const ImportPreview& preview);

    Roles m_roles;
    QString m_group;
    QStringList m_columns;
    DocumentUnit m_unit = DocumentUnit::Other;
    QFormLayout* m_form;
    QMap<ReadingOption, QWidget*> m_controls;
    std::vector<RoleBox> m_roleBoxes;
    QComboBox* m_format;
    QComboBox* m_header;
    QComboBox* m_encoding = nullptr;
    QComboBox* m_language = nullptr;
    QLineEdit* m_sheet = nullptr;
    QLineEdit* m_namePattern = nullptr;
    QLineEdit* m_keptLabels = nullptr;
    QLineEdit* m_oneVsRest = nullptr;
    QSpinBox* m_sampleWords;
};

} // namespace ductus
