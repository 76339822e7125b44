#pragma once

#include "core/experiment/result.h"
#include "core/metrics/ranking_curves.h"

namespace ductus {

// How a run of open attribution or verification tells the authors it knows from everyone else.

struct Rejection {
    Estimate outsidersRejected; ///< Of the outsiders' documents, those given to "Someone else".
    Estimate knownRejected;     ///< The same of the known authors' documents.
    Estimate auc;               ///< Of the confidence, known authors against outsiders.
    int known = 0;
    int outsiders = 0;
    double cAt1 = undefined; ///< Only in verification, like `f05u`.
    double f05u = undefined;
};

/// All undefined without gold, or in a closed task.
Rejection rejectionOf(const Result& result);

/// Whether the run says "someone else" by a confidence that it also gives.
bool hasThreshold(const Run& run);

/// The run's threshold. If it names no finite one, a value just under the lowest confidence that it accepted.
/// It is 0 for other runs, whose what-if is about a class's lead.
double ownThreshold(const Run& run);

/// What the result would be at another threshold. Without scores a run of open attribution cannot take a
/// rejection back, since it never said whom it would have named.
Result withConfidenceThreshold(const Corpus& corpus, const Result& result, double threshold);

/// Recall and precision at each threshold, from the highest down: the micro scores, or in verification the
/// known author's. Needs gold and confidences.
QList<QPointF> precisionAgainstRecall(const Result& result);

} // namespace ductus
