#pragma once

#include "core/corpus/corpus.h"

namespace ductus {

/// Each document's place in the natural order of what is not a column. Equal texts share a place.
struct SortRanks {
    std::vector<int> ids;
    std::vector<int> texts; ///< By their first words; -1 for an empty one.
};

/// Made on first use, unless the study holds them.
const SortRanks& sortRanks(const Corpus& corpus, const Job& job);

} // namespace ductus
