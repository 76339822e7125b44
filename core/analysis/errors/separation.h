#pragma once

#include "core/experiment/result.h"
#include "core/metrics/ranking_curves.h"

namespace ductus {

// All of these need a run with scores, and a label that it can predict.

/// Per document, the class's own score.
std::vector<double> classScores(const Run& run, int label);

/// Per document, a score that is positive where the class wins: of two classes its own, and of more its
/// lead over the best other.
std::vector<double> decisionScores(const Run& run, int label);

/// Per-document `scores` split by whether the truth is `label`. Needs gold.
ScoreSample splitByTruth(const Result& result, int label, const std::vector<double>& scores);

/// Of the class's own score against all other classes; undefined without gold or scores.
Estimate aucOf(const Result& result, int label);

/// What the result would be if the class had to beat `threshold` and not 0. It is never stored: choosing
/// a threshold by its outcome uses the test labels.
Result withThreshold(const Corpus& corpus, const Result& result, int label, double threshold);

} // namespace ductus
