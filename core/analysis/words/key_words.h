#pragma once

#include "core/corpus/corpus.h"
#include "core/metrics/keyness.h"

#include <array>

namespace ductus {

struct NamedSelection {
    LocalizedText name;
    Selection documents;
    bool isTheRest = false; ///< As the second side: all documents, for want of a choice.
};

/// Rarer words are not tested: χ² does not approximate their G².
constexpr int minKeyWordCount = 5;

struct KeyWord {
    QString text;
    Contrast contrast;
    double p = 1;                       ///< Adjusted by Benjamini and Hochberg over all tested words.
    std::array<Selection, 2> documents; ///< Those of each side that have it.
};

struct Keyness {
    struct Side {
        LocalizedText name;
        Selection documents;
        qint64 size = 0;            ///< In words, or in phrases of the length compared.
        int significant = 0;        ///< Of all that it uses more, listed or not.
        std::vector<KeyWord> words; ///< Those that it uses more, by falling G².
    };

    int length = 1;
    std::array<Side, 2> sides;
    int overlap = 0; ///< Documents taken out of the second side because the first has them.
    int tested = 0;
    bool hasFewDocuments = false; ///< So the test counts occurrences, and speaks of these texts alone.
};

/// Compares phrases of `length` words, and lists at most `most` for each side.
/// Throws Error if a side has nothing to count.
Keyness keynessOf(const Corpus& corpus, const NamedSelection& first, const NamedSelection& second, int length,
                  int most, const Job& job);

} // namespace ductus
