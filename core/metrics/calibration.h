#pragma once

#include "core/metrics/logistic_curve.h"
#include "core/metrics/thresholds.h"

namespace ductus {

/// The rising curve under which the answers are likeliest, with their outcomes smoothed as in Platt's method.
LogisticCurve likeliestCurve(const std::vector<Answer>& answers);

/// The scores of one document and the index of its class among them.
struct ScoredExample {
    std::span<const float> scores;
    int label = 0;
};

/// The softmax of `scores` / `temperature`, for one class.
double probabilityOf(std::span<const float> scores, int label, double temperature);
/// The temperature under which the examples are likeliest, or 1 if there is none. Their labels are smoothed as
/// in Platt's method, so that a sample without errors does not claim certainty.
double likeliestTemperature(const std::vector<ScoredExample>& examples);

} // namespace ductus
