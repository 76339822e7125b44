#include "ui/documents/document_model.h"

#include "ui/controls/controls.h"
#include "ui/controls/table_model.h"

namespace ductus {

void DocumentModel::reset(DocumentColumns columns, std::vector<int> documents)
{
    beginResetModel();
    m_columns = std::move(columns);
    m_documents = std::move(documents);
    m_cells.clear();
    endResetModel();
}

const QStringList& DocumentModel::cellsOf(int document) const
{
    if (!m_cells.contains(document)) {
        auto* cells = new QStringList;
        for (const DocumentColumn& column : m_columns) {
            try {
                cells->append(column.text(document));
            } catch (const Error& error) {
                cells->append(error.cause()); // The study's file can fail while it is open.
            }
        }
        m_cells.insert(document, cells);
    }
    return *m_cells[document];
}

QVariant DocumentModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return cellAlignment(m_columns[index.column()].isNumber);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString& text = cellsOf(m_documents[index.row()])[index.column()];
    return role == Qt::DisplayRole ? text : tooltipText(text.size() > 10 ? text : QString());
}

QVariant DocumentModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::DisplayRole)
        return headingText(m_columns[section].name, m_columns[section].isNumber);
    if (role == Qt::TextAlignmentRole)
        return cellAlignment(m_columns[section].isNumber);
    return role == Qt::ToolTipRole ? tooltipText(m_columns[section].help) : QVariant();
}

} // namespace ductus
