#pragma once

#include "core/metrics/estimate.h"

#include <QList>
#include <QPointF>

#include <vector>

namespace ductus {

/// The scores of the documents that have a class, and of those that do not.
struct ScoreSample {
    std::vector<double> positives;
    std::vector<double> negatives;
};

/// The area under the ROC curve, ties counting a half, with DeLong's interval.
Estimate areaUnderRoc(ScoreSample sample);

/// One point for each distinct score, from the highest threshold down. Empty unless both kinds occur.
struct RankingCurves {
    QList<QPointF> roc;             ///< False positive rate, true positive rate.
    QList<QPointF> precisionRecall; ///< Recall, precision.
    double averagePrecision = undefined;
};

RankingCurves rankingCurves(const ScoreSample& sample);

/// A Gaussian kernel density with Silverman's bandwidth, at even steps from `low` to `high`.
QList<QPointF> density(std::vector<double> values, double low, double high);

} // namespace ductus
