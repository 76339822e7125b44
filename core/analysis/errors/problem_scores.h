#pragma once

#include "core/experiment/result.h"

namespace ductus {

/// The official scores of a collection of verification problems. See docs/shared-tasks.md.
struct ProblemScores {
    Estimate auc;
    double cAt1 = undefined;
    double f05u = undefined;
    Average answered;         ///< Of "same author", over the problems that have an answer.
    double brier = undefined; ///< One minus the mean squared error, so that higher is better.

    /// What PAN 2014 and 2015 ranked by.
    double product() const { return auc.value * cAt1; }
    /// What PAN ranked pairs by from 2021.
    double overall() const { return (auc.value + cAt1 + f05u + answered.f1 + brier) / 5; }
    double official(Scoring scoring) const { return scoring == Scoring::Pan2020 ? overall() : product(); }
};

/// All undefined without gold.
ProblemScores problemScoresOf(const Result& result);

} // namespace ductus
