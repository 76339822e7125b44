#pragma once

#include "core/corpus/corpus.h"
#include "core/text/pattern.h"

namespace ductus {

struct Hit {
    int document = 0;
    Span span;
};

/// Called on the job's thread with the first hits of a slow search, again and again as it goes on.
using HitsSoFar = std::function<void(const std::vector<Hit>&)>;

/// Every match in `documents`, in the order of the corpus. Throws Error for a bad or runaway pattern, and past
/// `maxSearchHits`.
std::vector<Hit> search(const Corpus& corpus, const Selection& documents, const Pattern& pattern,
                        const Job& job, const HitsSoFar& onMore = {});

/// Those of `documents` that have a match, however many matches there are.
Selection documentsMatching(const Corpus& corpus, const Selection& documents, const Pattern& pattern,
                            const Job& job);

/// The matches in one document, in order and not overlapping.
std::vector<Span> matchesIn(const Corpus& corpus, int document, const Pattern& pattern, const Job& job);

Selection documentsOf(const std::vector<Hit>& hits);

} // namespace ductus
