#include "core/metrics/ranking_curves.h"

#include <numbers>

namespace ductus {
namespace {

struct Moments {
    double mean = 0;
    double variance = 0; ///< Of a sample; undefined for fewer than two values.
};

Moments momentsOf(const std::vector<double>& values)
{
    Moments moments{meanOfDefined(values)};
    for (const double value : values)
        moments.variance += (value - moments.mean) * (value - moments.mean);
    moments.variance = ratio(moments.variance, sizeOf(values) - 1);
    return moments;
}

/// For each of `values`, the share of `ascending` below it.
std::vector<double> placements(const std::vector<double>& values, const std::vector<double>& ascending)
{
    std::vector<double> shares;
    for (const double value : values) {
        const auto ties = std::ranges::equal_range(ascending, value);
        shares.push_back((double(ties.begin() - ascending.begin()) + double(ties.size()) / 2) /
                         sizeOf(ascending));
    }
    return shares;
}

} // namespace

Estimate areaUnderRoc(ScoreSample sample)
{
    std::vector<double> positives = std::move(sample.positives);
    std::vector<double> negatives = std::move(sample.negatives);
    if (positives.empty() || negatives.empty())
        return {};
    std::ranges::sort(positives);
    std::ranges::sort(negatives);
    const Moments ofPositives = momentsOf(placements(positives, negatives));
    const Moments ofNegatives = momentsOf(placements(negatives, positives));
    const double margin =
        z95 * std::sqrt(ofPositives.variance / sizeOf(positives) + ofNegatives.variance / sizeOf(negatives));
    if (!isDefined(margin))
        return {ofPositives.mean};
    return {ofPositives.mean, std::max(0.0, ofPositives.mean - margin),
            std::min(1.0, ofPositives.mean + margin)};
}

RankingCurves rankingCurves(const ScoreSample& sample)
{
    if (sample.positives.empty() || sample.negatives.empty())
        return {};
    std::vector<double> all = sample.positives;
    all.insert(all.end(), sample.negatives.begin(), sample.negatives.end());
    const std::vector<int> order = descendingOrder(sizeOf(all), [&](int index) { return all[index]; });

    RankingCurves curves{.roc = {{0, 0}}, .averagePrecision = 0};
    int found = 0;
    for (int rank = 1; rank <= sizeOf(order); ++rank) {
        found += order[rank - 1] < sizeOf(sample.positives) ? 1 : 0;
        if (rank < sizeOf(order) && all[order[rank]] == all[order[rank - 1]])
            continue;
        const double recall = ratio(found, sizeOf(sample.positives));
        curves.averagePrecision += (recall - curves.roc.back().y()) * ratio(found, rank);
        curves.roc.append({ratio(rank - found, sizeOf(sample.negatives)), recall});
        curves.precisionRecall.append({recall, ratio(found, rank)});
    }
    return curves;
}

QList<QPointF> density(std::vector<double> values, double low, double high)
{
    constexpr int steps = 120;
    if (values.empty())
        return {};
    std::ranges::sort(values);
    const double spread = std::fmin(std::sqrt(momentsOf(values).variance),
                                    (quantile(values, 0.75) - quantile(values, 0.25)) / 1.34);
    const double bandwidth =
        std::max(0.9 * spread * std::pow(sizeOf(values), -0.2), 1.5 * (high - low) / steps);
    QList<QPointF> curve;
    for (int step = 0; step <= steps; ++step) {
        const double x = std::lerp(low, high, double(step) / steps);
        double sum = 0;
        for (auto value = std::ranges::lower_bound(values, x - 4 * bandwidth);
             value != values.end() && *value < x + 4 * bandwidth; ++value)
            sum += std::exp(-0.5 * (x - *value) * (x - *value) / (bandwidth * bandwidth));
        curve.append({x, sum / (sizeOf(values) * bandwidth * std::sqrt(2 * std::numbers::pi))});
    }
    return curve;
}

} // namespace ductus
