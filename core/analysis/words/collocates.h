#pragma once

#include "core/analysis/words/hit_groups.h"
#include "core/metrics/keyness.h"

namespace ductus {

/// Words on each side of a hit that count as near it.
constexpr int collocateReach = 4;
constexpr int minCollocateCount = 3;

struct Collocate {
    QString text;
    int left = 0;
    int right = 0;
    Contrast contrast;   ///< Near the hits, against elsewhere in the searched documents.
    Selection documents; ///< Where it is near a hit.
};

/// The words that are commoner near the hits than elsewhere, by falling G². A word that is near two hits counts
/// once, and the hits' own words do not count.
std::vector<Collocate> collocatesOf(const Corpus& corpus, const SearchResult& searched, int most,
                                    const Job& job);

} // namespace ductus
