#pragma once

#include "core/corpus/search.h"

namespace ductus {

/// A search and what it found, in the order of the corpus.
struct SearchResult {
    Pattern pattern;
    Selection documents; ///< Those that were searched.
    std::vector<Hit> hits;
};

SearchResult searchIn(const Corpus& corpus, Selection documents, const Pattern& pattern, const Job& job,
                      const HitsSoFar& onMore = {});

/// The hits in the searched documents of one genre, set and class. What does not apply is empty.
struct HitGroup {
    QString genre;
    QString set;
    QString label;
    int hits = 0;
    qint64 words = 0;    ///< In all of its documents, with a hit or not.
    Selection documents; ///< Those with a hit.
};

struct HitGrouping {
    bool byPart = true; ///< By genre and set.
    bool byClass = true;
};

/// By genre, then set with those trained on first, then class. Groups without a hit are included.
std::vector<HitGroup> hitGroups(const Corpus& corpus, const SearchResult& searched, HitGrouping grouping = {});

} // namespace ductus
