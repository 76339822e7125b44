#include "core/metrics/estimate.h"

namespace ductus {

Estimate wilson(double part, double whole)
{
    if (whole == 0)
        return {};
    const double n = whole;
    const double share = part / n;
    const double shrink = 1 + z95 * z95 / n;
    const double centre = (share + z95 * z95 / (2 * n)) / shrink;
    const double half = z95 * std::sqrt(share * (1 - share) / n + z95 * z95 / (4 * n * n)) / shrink;
    return {share, part == 0 ? 0 : centre - half, part == whole ? 1 : centre + half};
}

double meanOfDefined(std::span<const double> values)
{
    double sum = 0;
    int count = 0;
    for (const double value : values) {
        if (isDefined(value)) {
            sum += value;
            ++count;
        }
    }
    return ratio(sum, count);
}

double quantile(std::span<const double> ascending, double share)
{
    if (ascending.empty())
        return undefined;
    const double position = share * (sizeOf(ascending) - 1);
    const int below = int(position);
    return std::lerp(ascending[below], ascending[std::min(below + 1, sizeOf(ascending) - 1)], position - below);
}

double standardDeviation(std::span<const double> values)
{
    const double mean = meanOfDefined(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return values.size() < 2 ? undefined : std::sqrt(squares / double(values.size() - 1));
}

} // namespace ductus
