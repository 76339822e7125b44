#pragma once

#include "core/corpus/word_index.h"

#include <array>

namespace ductus {

/// A word, or words in a row with nothing between them but white space or an apostrophe that joins two.
struct Phrase {
    std::uint64_t key = 0; ///< A hash of its words, wide enough for collisions not to matter.
    std::size_t place = 0; ///< Of its first occurrence, in WordIndex::places.
    int tokens = 0;
    std::array<int, 2> counts{}; ///< In each of two selections.

    int total() const { return counts[0] + counts[1]; }
};

struct PhraseQuery {
    int length = 1; ///< In words.
    int minCount = 1;
    int most = std::numeric_limits<int>::max();
};

struct PhraseCounts {
    std::vector<Phrase> phrases;   ///< The commonest first; ties by first occurrence.
    std::array<qint64, 2> sizes{}; ///< Occurrences of all phrases of that length, listed or not.
    qint64 distinct = 0;
};

PhraseCounts countPhrases(const WordIndex& index, const Selection& first, const Selection& second,
                          const PhraseQuery& query, const Job& job);

/// In lower case. As a literal pattern, it finds the phrase.
QString phraseText(const WordIndex& index, const Phrase& phrase);

/// For each of `phrases`, which have `length` words, those of `documents` that have it.
std::vector<Selection> documentsWithPhrases(const WordIndex& index, const std::vector<Phrase>& phrases,
                                            int length, const Selection& documents, const Job& job);

struct FrequencyList {
    struct Entry {
        QString text;
        int count = 0;
        Selection documents;
    };

    int length = 1;
    int documents = 0;
    qint64 size = 0; ///< Occurrences of all phrases of that length.
    qint64 distinct = 0;
    std::vector<Entry> entries;
};

/// The `most` commonest phrases of `length` words.
FrequencyList frequencyList(const Corpus& corpus, const Selection& documents, int length, int most,
                            const Job& job);

/// Calls `visit` with the place in `phrases` of each that occurs, document by document.
void forEachOccurrence(const WordIndex& index, const std::vector<Phrase>& phrases, int length,
                       const std::vector<int>& documents, const Job& job,
                       const std::function<void(int document, int phrase)>& visit);

} // namespace ductus
