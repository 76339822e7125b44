#include "core/metrics/keyness.h"

#include "core/base/numbers.h"
#include "core/metrics/significance.h"

namespace ductus {

double logLikelihood(const Contrast& contrast)
{
    if (contrast.firstSize == 0 || contrast.secondSize == 0)
        return undefined;
    const double rate = (contrast.first + contrast.second) / (contrast.firstSize + contrast.secondSize);
    const auto term = [rate](double count, double size) {
        return count == 0 ? 0 : count * std::log(count / (size * rate));
    };
    // Rounding can take equal rates just below zero.
    return std::max(
        0.0, 2 * (term(contrast.first, contrast.firstSize) + term(contrast.second, contrast.secondSize)));
}

double logRatio(const Contrast& contrast)
{
    const auto rate = [](double count, double size) { return ratio(count == 0 ? 0.5 : count, size); };
    return std::log2(rate(contrast.first, contrast.firstSize) / rate(contrast.second, contrast.secondSize));
}

double logLikelihoodP(double g2)
{
    return twoSidedNormalP(std::sqrt(g2));
}

} // namespace ductus
