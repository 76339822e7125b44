#pragma once

#include "core/corpus/layers.h"
#include "core/formats/decoders/conllu.h"
#include "core/formats/layers/document_names.h"

namespace ductus {

/// Lays CoNLL-U files over a corpus. Words belong to the document whose text they spell, white space aside; ids
/// and order only tell documents with the same text apart.
class ConlluOverlay {
public:
    /// `expected` are the documents that the files should hold, in their likely order.
    ConlluOverlay(const Corpus& corpus, const Selection& expected, const Job& job);

    /// Throws Error, with the line, where the words are those of no document.
    void lay(const Conllu& file, LayerBuilder& layer);

private:
    /// No file can hold those.
    void addBlankDocuments(LayerBuilder& layer) const;
    /// Those that may begin at the token `first`, the likeliest first.
    std::vector<int> candidatesAt(const Conllu& file, int sentence, int first, int limit,
                                  const LayerBuilder& layer);
    Error misfit(const Conllu& file, int first, int limit, const std::vector<int>& candidates) const;

    const Corpus& m_corpus;
    const Selection& m_expected;
    const Job& m_job;
    DocumentNames m_names;
    QHash<quint64, Selection> m_byText;
    qint64 m_longestText = 0;
    std::size_t m_next = 0; ///< The first of `m_expected` that may lack words.
};

} // namespace ductus
