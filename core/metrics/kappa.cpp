#include "core/metrics/kappa.h"

#include "core/metrics/shares.h"

#include <map>

namespace ductus {

Estimate cohensKappa(std::span<const int> first, std::span<const int> second, std::span<const int> groups)
{
    GroupedShare agreement;
    std::map<int, double> firstCounts;
    std::map<int, double> secondCounts;
    for (int item = 0; item < sizeOf(first); ++item) {
        if (first[item] < 0 || second[item] < 0)
            continue;
        agreement.add(groupAt(groups, item), first[item] == second[item]);
        ++firstCounts[first[item]];
        ++secondCounts[second[item]];
    }
    if (agreement.whole() == 0)
        return {};
    const bool varies = firstCounts.size() > 1 && secondCounts.size() > 1;
    double chance = 0;
    for (const auto& [label, count] : firstCounts)
        chance += count * secondCounts[label];
    chance /= double(agreement.whole()) * agreement.whole();

    const auto beyondChance = [chance](double share) { return ratio(share - chance, 1 - chance); };
    const Estimate observed = agreement.estimate();
    if (!varies)
        return {beyondChance(observed.value)};
    return {beyondChance(observed.value), std::max(beyondChance(observed.low), -1.0),
            beyondChance(observed.high)};
}

} // namespace ductus
