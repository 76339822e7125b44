#pragma once

#include "core/formats/readers/import_preview.h"
#include "ui/controls/plain_table.h"

class QStandardItemModel;

namespace ductus {

/// A table's first rows as its file has them. A click on a column offers the parts that it can play.
class ColumnPicker : public PlainTable {
    Q_OBJECT

public:
    ColumnPicker();

    /// `roles` has the titles of the columns that play the parts.
    void showColumns(const TableColumns& columns, const Roles& roles);

signals:
    void picked(ductus::ReadingOption part, const QString& column);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerParts(int column);

    QStandardItemModel* m_cells;
    QStringList m_titles;
    Roles m_roles;
};

} // namespace ductus
