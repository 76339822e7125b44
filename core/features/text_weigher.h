#pragma once

#include "core/features/vocabulary.h"

#include <absl/container/flat_hash_map.h>

namespace ductus {

/// A text in a vocabulary's columns, with the way back from each column to the text.
struct WeighedText {
    /// One occurrence of a known feature, and its even share of the feature's value.
    struct Piece {
        Entry share;
        Span span;
    };

    std::vector<Entry> row;
    std::vector<Piece> pieces;
    int unknownOccurrences = 0;
};

/// Weighs any text exactly as CountWeigher weighs a counted document.
class TextWeigher {
public:
    explicit TextWeigher(const Vocabulary& vocabulary);

    WeighedText weigh(const Passage& passage) const { return weigh(passage, true); }
    /// The row alone, which is quicker.
    std::vector<Entry> row(const Passage& passage) const { return weigh(passage, false).row; }
    const Extractor& extractorOf(int column) const { return *blockOf(column).extractor; }
    QString familyOf(int column) const { return blockOf(column).family; }

private:
    struct Lookup {
        QString family;
        int firstColumn = 0;
        std::unique_ptr<Extractor> extractor;
        absl::flat_hash_map<FeatureKey, KnownFeature, std::identity> known;
    };

    WeighedText weigh(const Passage& passage, bool withPieces) const;
    const Lookup& blockOf(int column) const;

    std::vector<Lookup> m_blocks;
};

} // namespace ductus
