#include "core/metrics/significance.h"

#include <boost/math/distributions/binomial.hpp>

namespace ductus {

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

} // namespace ductus
