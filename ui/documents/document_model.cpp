#include "ui/documents/document_model.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"
#include "ui/controls/table_model.h"

#include <QPoint>

#include <utility>

namespace ductus {

DocumentModel::DocumentModel(Jobs& jobs) : m_finding(jobs)
{
    m_asking.setSingleShot(true);
    connect(&m_asking, &QTimer::timeout, this, &DocumentModel::findMatches);
}

void DocumentModel::setMarked(CorpusPtr corpus, std::vector<Pattern> marked)
{
    m_finding.drop();
    m_matches.clear();
    m_wanted.clear();
    m_corpus = std::move(corpus);
    m_marked = std::move(marked);
}

const MatchExcerpt* DocumentModel::matchOf(int document) const
{
    if (!m_marked.empty() && !m_matches.contains(document)) {
        m_matches.insert(document, new MatchExcerpt);
        m_wanted.push_back(document);
        m_asking.start(0);
    }
    const MatchExcerpt* found = m_matches.object(document);
    return found != nullptr && !found->text.isEmpty() ? found : nullptr;
}

void DocumentModel::findMatches()
{
    if (m_finding.isBusy() || m_wanted.empty())
        return;
    m_finding.start(
        ductus::tr("Searching"),
        [corpus = m_corpus, marked = m_marked, documents = std::exchange(m_wanted, {})](const Job& job) {
            std::vector<std::pair<int, MatchExcerpt>> found;
            for (const int document : documents)
                found.emplace_back(document, matchExcerptOf(*corpus, document, marked, job));
            return found;
        },
        [this](const std::vector<std::pair<int, MatchExcerpt>>& found) {
            for (const auto& [document, match] : found)
                m_matches.insert(document, new MatchExcerpt(match));
            if (rowCount() > 0)
                emit dataChanged(index(0, columnCount() - 1), index(rowCount() - 1, columnCount() - 1));
            m_asking.start(0);
        });
}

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
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != matchRole)
        return {};
    const int document = m_documents[index.row()];
    const MatchExcerpt* found = index.column() == columnCount() - 1 ? matchOf(document) : nullptr;
    if (role == matchRole)
        return found != nullptr ? QPoint(found->match.begin, found->match.end) : QVariant();
    const QString& text = found != nullptr ? found->text : cellsOf(document)[index.column()];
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
