#include "ui/pages/words/concordance_model.h"

#include "core/base/error.h"
#include "core/report/words/concordance_sheet.h"
#include "ui/controls/controls.h"
#include "ui/controls/table_model.h"

#include <QFont>

namespace ductus {

void ConcordanceModel::reset(CorpusPtr corpus, Hits hits)
{
    beginResetModel();
    m_corpus = std::move(corpus);
    m_hits = std::move(hits);
    m_rows = m_hits ? std::min(sizeOf(*m_hits), rowsAtATime) : 0;
    // The class and one more: the context needs the room.
    m_attributes = m_corpus ? firstOf(lineAttributes(*m_corpus), 2) : std::vector<const Column*>();
    m_lines.clear();
    m_lastDocument = -1;
    endResetModel();
}

void ConcordanceModel::extend(Hits longer)
{
    m_hits = std::move(longer);
    showRowsUpTo(rowsAtATime);
}

void ConcordanceModel::showRowsUpTo(int count)
{
    count = std::min(count, sizeOf(*m_hits));
    if (count <= m_rows)
        return;
    beginInsertRows({}, m_rows, count - 1);
    m_rows = count;
    endInsertRows();
}

bool ConcordanceModel::canFetchMore(const QModelIndex& parent) const
{
    return !parent.isValid() && m_hits && m_rows < sizeOf(*m_hits);
}

void ConcordanceModel::fetchMore(const QModelIndex& parent)
{
    if (canFetchMore(parent))
        showRowsUpTo(m_rows + rowsAtATime);
}

const Column* ConcordanceModel::attributeAt(int section) const
{
    return section >= FirstAttribute && section < columnCount() ? m_attributes[section - FirstAttribute]
                                                                : nullptr;
}

int ConcordanceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int ConcordanceModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FirstAttribute + sizeOf(m_attributes);
}

const ConcordanceLine& ConcordanceModel::lineAt(int row) const
{
    if (m_lines.contains(row))
        return m_lines[row];
    constexpr int maxKept = 2000;
    if (m_lines.size() >= maxKept)
        m_lines.clear();
    const Hit& hit = (*m_hits)[row];
    try {
        if (m_lastDocument != hit.document)
            m_lastText = m_corpus->text(hit.document);
    } catch (const Error& error) {
        return m_lines[row] = {.right = error.cause()}; // The study's file can fail while it is open.
    }
    m_lastDocument = hit.document;
    return m_lines[row] = concordanceLine(m_lastText, hit.span, 2 * defaultContext);
}

QVariant ConcordanceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role == Qt::FontRole && index.column() == Match) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const int document = (*m_hits)[index.row()].document;
    if (const Column* column = attributeAt(index.column()))
        return role == Qt::DisplayRole ? column->valueOf(document) : tooltipText(column->valueOf(document));
    const ConcordanceLine& line = lineAt(index.row());
    if (role == Qt::ToolTipRole)
        return tooltipText(line.left + line.match + line.right);
    return (index.column() == Left ? line.left : index.column() == Match ? line.match : line.right).trimmed();
}

QVariant ConcordanceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return section == Match ? QVariant(int(Qt::AlignCenter)) : cellAlignment(section == Left);
    if (role == Qt::ToolTipRole)
        return tr("Click to sort. A third click restores the order of the corpus.");
    if (role != Qt::DisplayRole)
        return {};
    const Column* column = attributeAt(section);
    return column != nullptr ? column->name : QStringList{tr("Left"), tr("Match"), tr("Right")}[section];
}

} // namespace ductus
