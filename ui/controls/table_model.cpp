#include "ui/controls/table_model.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"

#include <QFont>
#include <QPalette>

namespace ductus {

TableModel::TableModel(Table table, QObject* parent)
    : QAbstractTableModel(parent), m_table(std::move(table)), m_order(indices(sizeOf(m_table.rows))),
      m_shownRows(sizeOf(m_order))
{
}

const Link& TableModel::linkAt(const QModelIndex& index) const
{
    const Table::Row& row = m_table.rows[m_order[index.row()]];
    const Link& own = row.cells[index.column()].link;
    return own.isSet() ? own : row.link;
}

QString TableModel::classAt(const QModelIndex& index) const
{
    const QString& text = m_table.rows[m_order[index.row()]].cells[index.column()].text;
    return m_table.headings[index.column()].namesClasses && m_classes.contains(text) ? text : QString();
}

void TableModel::showRows(int count)
{
    beginResetModel();
    m_shownRows = std::min(count, sizeOf(m_order));
    endResetModel();
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Cell& cell = m_table.rows[m_order[index.row()]].cells[index.column()];
    if (role == Qt::DisplayRole)
        return cell.text;
    if (role == portableTextRole)
        return cell.portableText();
    if (role == Qt::TextAlignmentRole)
        return cellAlignment(cell.isNumber);
    if (role == Qt::FontRole && cell.isBest) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::ForegroundRole && !classAt(index).isEmpty())
        return QPalette().link();
    if (role == Qt::ToolTipRole && !classAt(index).isEmpty())
        return tooltipText(ductus::tr("All about %1").arg(cell.text));
    if (role == Qt::ToolTipRole)
        return tooltipText(cell.text.size() > 30 ? cell.text : linkAt(index).caption);
    return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const bool isNumber = !m_table.rows.empty() && m_table.rows[0].cells[section].isNumber;
    if (role == Qt::DisplayRole)
        return headingText(m_table.headings[section].name, isNumber);
    if (role == Qt::TextAlignmentRole)
        return cellAlignment(isNumber);
    return role == Qt::ToolTipRole ? tooltipText(m_table.headings[section].help) : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sort = {column, order == Qt::DescendingOrder};
    m_order = rowOrder(m_table, m_sort);
    endResetModel();
}

} // namespace ductus
