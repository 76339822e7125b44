#pragma once

#include "core/learn/learner.h"

namespace ductus {

/// How the scores of several views become one: Σ factor × (a view's score less its mean over the classes) +
/// the class's offset.
struct Stacking {
    std::vector<double> factors; ///< Per view; 0 for one that is left out.
    std::vector<double> offsets; ///< Per class.
    Validation validation;       ///< The held-out scores, so combined.
};

/// The stacking under which the held-out `rows` are likeliest. `viewScores` has each view's scores for them.
/// `priors` are the views' shares, in proportion, when there is no evidence; a view with 0 is left out.
/// `shrinkage` is how firmly the priors are held.
Stacking fitStacking(const TrainingSet& training, const std::vector<int>& rows,
                     std::vector<std::vector<float>> viewScores, const std::vector<double>& priors,
                     double shrinkage, const Job& job);

} // namespace ductus
