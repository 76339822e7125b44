#pragma once

#include "core/learn/learner.h"
#include "core/learn/lstm/network.h"

namespace ductus {

/// The windows of a batch, which makes one update.
constexpr int batchWindows = 32;

struct TrainedNetwork {
    Network network;
    LearningCurve curve;
    std::vector<float> heldOutScores; ///< Per held-out row, one for each class.
};

/// Trains on all rows but those `heldOut`, and keeps the epoch with the lowest loss on those. `afterEpoch` is
/// called after each.
TrainedNetwork trainNetwork(const TrainingSet& training, const std::vector<int>& heldOut,
                            const NetworkShape& shape, const Options& options, Random random,
                            const std::function<void()>& afterEpoch, const Job& job);

/// A sequence's score for each class: the mean logit of its windows.
std::vector<float> scoresOfSequence(const Network& network, SparseRow sequence, int genre);

} // namespace ductus
