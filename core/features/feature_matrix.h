#pragma once

#include "core/features/vocabulary.h"

namespace ductus {

/// `choices`, with what each of their families learns from `training`.
std::vector<FamilyChoice> learnedFrom(const Corpus& corpus, const Selection& training,
                                      std::vector<FamilyChoice> choices, Seed seed, const Job& job);

/// Documents as weighted features, with no learner involved.
struct FeatureMatrix {
    Vocabulary vocabulary;
    SparseMatrix rows; ///< One for each document.
};

/// The vocabulary and the weighting come from `documents` themselves.
FeatureMatrix featureMatrix(const Corpus& corpus, const Selection& documents,
                            const std::vector<FamilyChoice>& choices, Seed seed, const Job& job);

} // namespace ductus
