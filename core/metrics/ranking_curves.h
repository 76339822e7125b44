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
    std::vector<int> positiveGroups; ///< As groupAt() takes them.
    std::vector<int> negativeGroups;

    void add(double score, bool isPositive, int group)
    {
        (isPositive ? positives : negatives).push_back(score);
        (isPositive ? positiveGroups : negativeGroups).push_back(group);
    }
};

/// The area under the ROC curve, ties counting a half, with DeLong's interval over groups. With fewer than 20
/// on a side, or no variance to show, it has Newcombe's score interval, which rests on the counts.
Estimate areaUnderRoc(const ScoreSample& sample);

/// One point for each distinct score, from the highest threshold down. Empty unless both kinds occur.
struct RankingCurves {
    QList<QPointF> roc;             ///< False positive rate, true positive rate.
    QList<QPointF> precisionRecall; ///< Recall, precision.
    double averagePrecision = undefined;
};

RankingCurves rankingCurves(const ScoreSample& sample);

/// A Gaussian kernel density of each sample, at even steps from `low` to `high`. All have the widest of their
/// bandwidths by Silverman's rule, so that their heights can be compared.
std::vector<QList<QPointF>> densities(std::vector<std::vector<double>> samples, double low, double high);

} // namespace ductus
