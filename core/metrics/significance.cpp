#include "core/metrics/significance.h"

#include <boost/math/distributions/binomial.hpp>

namespace ductus {
namespace {

template <typename Pick>
double meanDifference(const std::vector<std::vector<PairedUnit>>& strata, const Pick& pick)
{
    double sum = 0;
    for (const std::vector<PairedUnit>& units : strata) {
        int difference = 0;
        int documents = 0;
        for (int draw = 0; draw < sizeOf(units); ++draw) {
            const PairedUnit& unit = units[pick(draw, sizeOf(units))];
            difference += unit.difference;
            documents += unit.documents;
        }
        sum += ratio(difference, documents);
    }
    return ratio(sum, sizeOf(strata));
}

} // namespace

double mcNemar(int onlyFirst, int onlySecond)
{
    if (onlyFirst == onlySecond)
        return 1;
    const boost::math::binomial fair(onlyFirst + onlySecond, 0.5);
    return std::min(1.0, 2 * boost::math::cdf(fair, std::min(onlyFirst, onlySecond)));
}

std::vector<double> benjaminiHochberg(std::span<const double> pValues)
{
    std::vector<double> adjusted(pValues.size());
    double least = 1;
    int rank = sizeOf(pValues);
    for (const int test : descendingOrder(sizeOf(pValues), [&](int index) { return pValues[index]; }))
        adjusted[test] = least = std::min(least, pValues[test] * sizeOf(pValues) / rank--);
    return adjusted;
}

double twoSidedNormalP(double z)
{
    return std::erfc(std::abs(z) / std::sqrt(2.0));
}

std::vector<double> holm(std::span<const double> pValues)
{
    std::vector<double> adjusted(pValues.size());
    double highest = 0;
    int remaining = sizeOf(pValues);
    for (const int test : descendingOrder(sizeOf(pValues), [&](int index) { return -pValues[index]; })) {
        highest = std::max(highest, std::min(1.0, pValues[test] * remaining--));
        adjusted[test] = highest;
    }
    return adjusted;
}

Estimate pairedBootstrap(const std::vector<std::vector<PairedUnit>>& strata, Seed seed)
{
    constexpr int resampleCount = 2000;
    const double observed = meanDifference(strata, [](int draw, int /*count*/) { return draw; });
    if (!isDefined(observed))
        return {};
    Random random(seed);
    std::vector<double> resampled(resampleCount);
    for (double& difference : resampled)
        difference = meanDifference(strata, [&](int /*draw*/, int count) { return random.below(count); });
    std::ranges::sort(resampled);
    return {observed, quantile(resampled, 0.025), quantile(resampled, 0.975)};
}

} // namespace ductus
