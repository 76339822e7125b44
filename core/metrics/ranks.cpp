#include "core/metrics/ranks.h"

#include <QString>

namespace ductus {

double asPrinted(double score)
{
    return isDefined(score) ? QString::number(score, 'f', 3).toDouble() : 0;
}

std::vector<int> ranksOf(std::span<const double> scores)
{
    std::vector<double> printed(scores.size());
    std::ranges::transform(scores, printed.begin(), asPrinted);
    std::vector<int> ranks(scores.size());
    std::ranges::transform(printed, ranks.begin(), [&](double own) {
        return 1 + int(std::ranges::count_if(printed, [own](double other) { return other > own; }));
    });
    return ranks;
}

Estimate meanOfEstimates(std::span<const Estimate> estimates, bool areIndependent)
{
    const double power = areIndependent ? 2 : 1;
    double sum = 0;
    double below = 0;
    double above = 0;
    for (const Estimate& estimate : estimates) {
        sum += estimate.value;
        below += std::pow(estimate.value - estimate.low, power);
        above += std::pow(estimate.high - estimate.value, power);
    }
    const int count = sizeOf(estimates);
    return {ratio(sum, count), ratio(sum - std::pow(below, 1 / power), count),
            ratio(sum + std::pow(above, 1 / power), count)};
}

std::vector<SystemRange> indistinctGroups(int count, const std::function<bool(int, int)>& differ)
{
    std::vector<SystemRange> groups;
    for (int item = 0; item < count; ++item) {
        const int earliest = groups.empty() ? 0 : groups.back().first;
        int first = item;
        while (first > earliest && !differ(first - 1, item))
            --first;
        if (groups.empty() || first > earliest)
            groups.push_back({first, item});
        groups.back().last = item;
    }
    return groups;
}

} // namespace ductus
