#pragma once

#include "core/report/documents/document_columns.h"
#include "ui/session/jobs.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QTimer>

namespace ductus {

/// Documents in a given order. Text is read only for the rows that are on screen.
class DocumentModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Of the last column: where its match lies, as a QPoint of begin and end.
    static constexpr int matchRole = Qt::UserRole;

    explicit DocumentModel(Jobs& jobs);

    /// The text column then shows each document's first match, once that is found.
    void setMarked(CorpusPtr corpus, std::vector<Pattern> marked);

    void reset(DocumentColumns columns, std::vector<int> documents);
    const DocumentColumns& columns() const { return m_columns; }
    const std::vector<int>& documents() const { return m_documents; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : sizeOf(m_documents);
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : sizeOf(m_columns);
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const QStringList& cellsOf(int document) const;
    /// Null until it is found, or if there is none.
    const MatchExcerpt* matchOf(int document) const;
    void findMatches();

    DocumentColumns m_columns;
    std::vector<int> m_documents;
    mutable QCache<int, QStringList> m_cells{500};
    CorpusPtr m_corpus;
    std::vector<Pattern> m_marked;
    // A match can lie deep in a novel, so it is looked for off the GUI thread.
    Worker m_finding;
    mutable QCache<int, MatchExcerpt> m_matches{500};
    mutable std::vector<int> m_wanted;
    mutable QTimer m_asking;
};

} // namespace ductus
