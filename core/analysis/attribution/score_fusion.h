#pragma once

#include <span>
#include <vector>

namespace ductus {

/// A choice among options that each have a row of scores.
struct ScoredChoice {
    std::vector<double> scores; ///< Row by row. A single row is a yes-or-no question.
    int chosen = 0;             ///< For a single row, 0 is yes and 1 is no.
    double weight = 1;
};

/// A weighted sum of scores that is a log-odds, or for several options the input of a softmax.
struct ScoreFusion {
    std::vector<double> weights;
    double bias = 0;

    double operator()(std::span<const double> scores) const;
};

/// Logistic regression, or for several options conditional logit, on rows of `width` scores. No weight is
/// negative: more likeness never counts against an author. It minimises the mean loss + ½·`penalty`·Σ w², with
/// each score measured in its standard deviations.
ScoreFusion fitFusion(const std::vector<ScoredChoice>& choices, int width, double penalty);

/// ln Σ exp, without overflow.
double logSumExp(std::span<const double> values);

} // namespace ductus
