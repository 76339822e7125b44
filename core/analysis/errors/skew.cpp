#include "core/analysis/errors/skew.h"

#include "core/metrics/significance.h"

namespace ductus {

bool Skew::exceedsChance() const
{
    return p < significanceLevel && predictedShare.low > trueShare;
}

Skew skewOf(const Result& result, int label)
{
    const ClassScores& counts = result.scores.classes[label];
    const Selection& all = result.run->documents;
    const Selection predicted = result.predictedAs(label);
    Skew skew{label, result.share(predicted, all)};
    if (result.hasGold()) {
        // With two classes, one's excess is the other's deficit: that is a single test.
        const int tests = result.labels.size() == 2 ? 1 : sizeOf(result.labels);
        skew.trueShare = ratio(counts.support, result.scores.documents);
        skew.p = std::min(
            1.0,
            tests *
                PairedDesign({result.groups}).p({differencesOn(all, predicted, result.belongingTo(label))}));
    }
    return skew;
}

Skew largestSkew(const Result& result)
{
    const auto predictable = std::span(result.scores.classes).first(result.run->classes.size());
    const auto most = std::ranges::max_element(
        predictable, {}, [](const ClassScores& counts) { return counts.predicted - counts.support; });
    return skewOf(result, int(most - predictable.begin()));
}

std::vector<Skew> largestSkews(const Results& results)
{
    std::vector<Skew> skews;
    for (const Result& result : results)
        skews.push_back(largestSkew(result));
    correctByHolm(skews, &Skew::p);
    return skews;
}

} // namespace ductus
