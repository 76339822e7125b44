#pragma once

#include "core/experiment/result.h"

namespace ductus {

/// How much more often one class is predicted than it occurs.
struct Skew {
    int label = 0;
    Estimate predictedShare;
    double trueShare = undefined; ///< Undefined without gold, like `p`.
    /// The paired test of the class's false alarms against its misses, corrected for having picked it.
    double p = undefined;

    double excess() const { return predictedShare.value - trueShare; }
    /// Over-predicted by both the test and the interval that figures show.
    bool exceedsChance() const;
};

Skew skewOf(const Result& result, int label);

/// The skew of the class predicted most in excess; without gold, of the class predicted most.
Skew largestSkew(const Result& result);

/// largestSkew() of each result, with Holm's correction across them.
std::vector<Skew> largestSkews(const Results& results);

} // namespace ductus
