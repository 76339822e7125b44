#pragma once

#include "core/base/job.h"
#include "core/corpus/corpus.h"
#include "core/features/family.h"
#include "core/features/sparse.h"

namespace ductus {

/// How often each of one family's features occurs in each document: the result of extraction, shared by all
/// tasks. Features are numbered as threads meet them, so nothing learned may depend on their numbers.
struct FamilyCounts {
    FamilyChoice choice;
    std::vector<FeatureKey> keys;         ///< By feature number.
    std::vector<std::vector<Entry>> rows; ///< By document index; empty for documents that were not counted.
};

using FeatureCounts = std::vector<FamilyCounts>;

FeatureCounts countFeatures(const Corpus& corpus, const Selection& documents,
                            const std::vector<FamilyChoice>& choices, const Job& job);

} // namespace ductus
