#pragma once

#include "core/analysis/words/concordance.h"

#include <QAbstractTableModel>
#include <QHash>

namespace ductus {

/// Hits as lines of key word in context. A line is made only when it is asked for.
class ConcordanceModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using Hits = std::shared_ptr<const std::vector<Hit>>;
    /// The documents' attributes follow these.
    enum Section : std::uint8_t { Left, Match, Right, FirstAttribute };

    /// A view takes time for each row that it is told of, so it learns of more only as it is scrolled.
    static constexpr int rowsAtATime = 500'000;

    void reset(CorpusPtr corpus, Hits hits);
    /// Adds lines without disturbing the view. `longer` begins with the present hits.
    void extend(Hits longer);
    const Hits& hits() const { return m_hits; }
    /// Null for the sections of the line itself.
    const Column* attributeAt(int section) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void showRowsUpTo(int count);
    const ConcordanceLine& lineAt(int row) const;

    CorpusPtr m_corpus;
    Hits m_hits;
    int m_rows = 0;
    std::vector<const Column*> m_attributes;
    mutable QHash<int, ConcordanceLine> m_lines;
    /// Neighbouring lines often share a document, which may be long and on disk.
    mutable int m_lastDocument = -1;
    mutable QString m_lastText;
};

} // namespace ductus
