#pragma once

#include "core/features/family.h"
#include "core/features/sparse.h"

namespace ductus {

/// How often each of one family's features occurs in each document: the result of extraction, shared by all
/// tasks and recipes. Features are numbered as threads meet them, so nothing learned may depend on their
/// numbers.
struct FamilyCounts {
    std::vector<FeatureKey> keys; ///< By feature number.
    std::vector<SparseRow> rows;  ///< By document index; empty for documents that were not counted.
    std::vector<std::unique_ptr<Entry[]>> blocks; ///< What the rows point into.
};

struct CountedFamily {
    FamilyChoice choice;
    std::shared_ptr<const FamilyCounts> counts;
};

using FeatureCounts = std::vector<CountedFamily>;

/// One entry for each of `choices`. Those that extract alike, or as one of `known` does, are counted once.
FeatureCounts countFeatures(const Corpus& corpus, const Selection& documents,
                            const std::vector<FamilyChoice>& choices, const Job& job,
                            const FeatureCounts& known = {});

} // namespace ductus
