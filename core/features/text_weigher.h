#pragma once

#include "core/features/sequence.h"
#include "core/features/vocabulary.h"

#include <absl/container/flat_hash_map.h>

namespace ductus {

/// A text in a vocabulary's columns, with the way back from each column to the text.
struct WeighedText {
    /// One occurrence of a known feature, and its share of the feature's value.
    struct Piece {
        Entry share;
        Span span;
        bool occurs = true; ///< If not, it is the z-score of a feature that the whole text lacks.
    };

    std::vector<Entry> row;
    std::vector<Piece> pieces;
};

/// Weighs any text exactly as CountWeigher weighs a counted document.
class TextWeigher {
public:
    /// The vocabulary must outlive the weigher.
    explicit TextWeigher(const Vocabulary& vocabulary);

    /// Call it before weighing many documents of a corpus.
    void prepare(const Corpus& corpus, const Selection& documents, const Job& job) const;
    WeighedText weigh(const Passage& passage) const { return weigh(passage, m_lookups, true); }
    /// The row alone, which is quicker.
    std::vector<Entry> row(const Passage& passage) const { return weigh(passage, m_lookups, false).row; }
    /// The passage token by token, with each occurrence of a feature.
    std::vector<Entry> sequence(const Passage& passage, const SequenceShape& shape) const;
    SparseMatrix sequences(const Corpus& corpus, const Selection& documents, const SequenceShape& shape,
                           const Job& job) const;
    /// The columns of the features that the passage has, each once.
    std::vector<int> columnsIn(const Passage& passage) const;

    /// The name of the feature of a piece that occurs.
    QString describe(const Passage& passage, const WeighedText::Piece& piece) const;
    const Extractor& extractorOf(int column) const { return *lookupOf(column).extractor; }
    QString familyOf(int column) const { return lookupOf(column).block->choice.family->name; }

private:
    struct Lookup {
        const Vocabulary::Block* block = nullptr;
        std::unique_ptr<Extractor> extractor;
        absl::flat_hash_map<FeatureKey, int, std::identity> columns;
    };

    class Steps;

    WeighedText weigh(const Passage& passage, std::span<const Lookup> lookups, bool withPieces) const;
    const Lookup& lookupOf(int column) const;

    std::vector<Lookup> m_lookups;
};

} // namespace ductus
