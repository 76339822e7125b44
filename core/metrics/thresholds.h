#pragma once

#include "core/metrics/logistic_curve.h"

#include <span>
#include <vector>

namespace ductus {

/// An answer that is given only if its confidence reaches a threshold.
struct Answer {
    double confidence = 0;
    bool isRight = false;
};

/// What one threshold lets through.
struct Cutoff {
    double threshold = 0; ///< Halfway to the next confidence down; minus infinity if all pass.
    int answered = 0;
    int right = 0;
};

/// One cut for each distinct confidence, from the highest down.
std::vector<Cutoff> cutoffsOf(std::vector<Answer> answers);
/// The threshold with the best F1 = 2·right / (answered + sought); of equals, the lowest. Undefined if no
/// answer is right.
double bestThreshold(std::vector<Answer> answers, int sought);

/// The rising curve under which the answers are likeliest, with their outcomes smoothed as in Platt's method.
LogisticCurve likeliestCurve(const std::vector<Answer>& answers);

/// How far the best of two or more scores is ahead of the next.
float marginOf(std::span<const float> scores);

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
