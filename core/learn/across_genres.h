#pragma once

#include "core/learn/learner.h"

namespace ductus {

// Preparing a model for a genre that it will not see. `training` has genres.

/// For each column, how far the genres agree on what it means, from 0 to 1. Each genre votes +1 or −1 on
/// whether a class has more of it than the other classes, or 0; this is the size of the mean vote, averaged
/// over the classes.
std::vector<float> agreementOfGenres(const TrainingSet& training, const Job& job);

/// What must be added to each class's score to make its mean 0, when each class of each genre counts the same.
std::vector<float> offsetsCentringGenres(const TrainingSet& training, const Classifier& classifier,
                                         const Job& job);

} // namespace ductus
