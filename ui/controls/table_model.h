#pragma once

#include "core/report/blocks/table.h"

#include <QAbstractTableModel>

namespace ductus {

/// A cell's text for the clipboard, where that is not what is shown.
constexpr int portableTextRole = Qt::UserRole + 20;

class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit TableModel(Table table, QObject* parent = nullptr);

    /// With its rows as they were given.
    const Table& table() const { return m_table; }
    RowSort rowSort() const { return m_sort; }
    const Link& linkAt(const QModelIndex& index) const;
    /// The class or author that a cell names; empty if it names none.
    QString classAt(const QModelIndex& index) const;
    /// Shows only the first rows, as they are sorted.
    void showRows(int count);
    /// Makes links of the cells that name one of these.
    void setClasses(QStringList classes) { m_classes = std::move(classes); }
    bool mayWrap(int column) const
    {
        return !m_table.headings[column].isNeverCut && !m_table.rows.empty() &&
               !m_table.rows[0].cells[column].isNumber;
    }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_shownRows; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : sizeOf(m_table.headings);
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Column -1 restores the table's own order.
    void sort(int column, Qt::SortOrder order) override;

private:
    Table m_table;
    RowSort m_sort;
    std::vector<int> m_order;
    int m_shownRows;
    QStringList m_classes;
};

/// Headings of numbers are padded as the numbers are.
inline QString headingText(const QString& name, bool toTheRight)
{
    return toTheRight ? name + u'\u2003' : name;
}

inline QVariant cellAlignment(bool toTheRight)
{
    return int(Qt::AlignVCenter | (toTheRight ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace ductus
