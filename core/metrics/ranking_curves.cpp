#include "core/metrics/ranking_curves.h"

#include "core/metrics/shares.h"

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

/// For each of `values`, the share of the others below it.
std::vector<double> placements(const std::vector<double>& values, std::vector<double> ascending)
{
    std::ranges::sort(ascending);
    std::vector<double> shares;
    for (const double value : values) {
        const auto ties = std::ranges::equal_range(ascending, value);
        shares.push_back((double(ties.begin() - ascending.begin()) + double(ties.size()) / 2) /
                         sizeOf(ascending));
    }
    return shares;
}

/// What sharing groups adds to DeLong's variance (Obuchowski 1997).
double covarianceWithinGroups(const ScoreSample& sample, const std::vector<double>& ofPositives,
                              const std::vector<double>& ofNegatives, double area)
{
    std::map<int, double> sums;
    double covariance = 0;
    const auto add = [&](int group, double influence) {
        if (group != alone) {
            covariance += 2 * influence * sums[group];
            sums[group] += influence;
        }
    };
    for (int index = 0; index < sizeOf(ofPositives); ++index)
        add(groupAt(sample.positiveGroups, index), (ofPositives[index] - area) / sizeOf(ofPositives));
    for (int index = 0; index < sizeOf(ofNegatives); ++index)
        add(groupAt(sample.negativeGroups, index), (1 - ofNegatives[index] - area) / sizeOf(ofNegatives));
    return covariance;
}

/// Method 5 of Newcombe (Statistics in Medicine 25, 2006).
Estimate newcombeInterval(double area, double positives, double negatives)
{
    const double others = (positives + negatives) / 2 - 1;
    const auto endTowards = [&](double outer) {
        double inner = area;
        for (int halving = 0; halving < 50; ++halving) {
            const double end = (inner + outer) / 2;
            const double variance = end * (1 - end) *
                                    (1 + others * (1 - end) / (2 - end) + others * end / (1 + end)) /
                                    (positives * negatives);
            (std::abs(end - area) <= z95 * std::sqrt(variance) ? inner : outer) = end;
        }
        return inner;
    };
    return {area, endTowards(0), endTowards(1)};
}

} // namespace

Estimate areaUnderRoc(const ScoreSample& sample)
{
    const int positives = sizeOf(sample.positives);
    const int negatives = sizeOf(sample.negatives);
    if (positives == 0 || negatives == 0)
        return {};
    const std::vector<double> ofPositives = placements(sample.positives, sample.negatives);
    const std::vector<double> ofNegatives = placements(sample.negatives, sample.positives);
    const double area = meanOfDefined(ofPositives);
    const double independent =
        momentsOf(ofPositives).variance / positives + momentsOf(ofNegatives).variance / negatives;
    const double positiveGroups = effectiveGroups(sample.positiveGroups, positives);
    const double negativeGroups = effectiveGroups(sample.negativeGroups, negatives);
    if (!(independent > 0))
        return newcombeInterval(area, positiveGroups, negativeGroups);

    const double effect =
        std::max(1.0, 1 + covarianceWithinGroups(sample, ofPositives, ofNegatives, area) / independent) *
        std::pow(fewGroupsFactor(positiveGroups + negativeGroups, positives + negatives), 2);
    if (constexpr int enough = 20; std::min(positiveGroups, negativeGroups) < enough)
        return newcombeInterval(area, std::max(positiveGroups, positives / effect),
                                std::max(negativeGroups, negatives / effect));
    const double margin = z95 * std::sqrt(effect * independent);
    return {area, std::max(0.0, area - margin), std::min(1.0, area + margin)};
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

std::vector<QList<QPointF>> densities(std::vector<std::vector<double>> samples, double low, double high)
{
    constexpr int steps = 120;
    double bandwidth = 1.5 * (high - low) / steps;
    for (std::vector<double>& values : samples) {
        if (values.empty())
            continue;
        std::ranges::sort(values);
        const double spread = std::fmin(std::sqrt(momentsOf(values).variance),
                                        (quantile(values, 0.75) - quantile(values, 0.25)) / 1.34);
        bandwidth = std::max(bandwidth, 0.9 * spread * std::pow(sizeOf(values), -0.2));
    }
    std::vector<QList<QPointF>> curves;
    for (const std::vector<double>& values : samples) {
        QList<QPointF>& curve = curves.emplace_back();
        for (int step = 0; step <= steps && !values.empty(); ++step) {
            const double x = std::lerp(low, high, double(step) / steps);
            double sum = 0;
            for (auto value = std::ranges::lower_bound(values, x - 4 * bandwidth);
                 value != values.end() && *value < x + 4 * bandwidth; ++value)
                sum += std::exp(-0.5 * (x - *value) * (x - *value) / (bandwidth * bandwidth));
            curve.append({x, sum / (sizeOf(values) * bandwidth * std::sqrt(2 * std::numbers::pi))});
        }
    }
    return curves;
}

} // namespace ductus
