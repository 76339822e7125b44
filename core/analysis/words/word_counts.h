#pragma once

#include "core/corpus/word_index.h"

namespace ductus {

/// For each word of the index, how often it occurs in some documents and in how many of them.
struct WordCounts {
    std::vector<int> occurrences;
    std::vector<int> documents;
    qint64 total = 0; ///< Tokens of every kind.

    WordCounts(const WordIndex& index, const Selection& selection, const Job& job);
};

/// The `count` words, not punctuation or emoji, with the highest positive `counts`.
std::vector<int> topWords(const WordIndex& index, const std::vector<int>& counts, int count);

/// For each of `words`, those of `documents` that have it.
std::vector<Selection> documentsWith(const WordIndex& index, const std::vector<int>& words,
                                     const Selection& documents, const Job& job);

/// The share of their tokens that two selections have in common: Σ min(p, q) over relative frequencies.
double vocabularyOverlap(const WordCounts& first, const WordCounts& second);

} // namespace ductus
