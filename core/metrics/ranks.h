#pragma once

#include "core/metrics/estimate.h"

#include <functional>
#include <vector>

namespace ductus {

/// A score as tables print it, with three decimals. Published scores have no more, so ranks rest on no more.
/// An undefined score counts as 0.
double asPrinted(double score);

/// From 1 for the highest score as printed. Ties share the best rank.
std::vector<int> ranksOf(std::span<const double> scores);

/// The unweighted mean of estimates. Its interval combines theirs (Zou and Donner 2008), as though they rose
/// and fell together unless they `areIndependent`.
Estimate meanOfEstimates(std::span<const Estimate> estimates, bool areIndependent);

/// The items from `first` to `last`, both included.
struct SystemRange {
    int first = 0;
    int last = 0;

    bool contains(int item) const { return first <= item && item <= last; }
    bool operator==(const SystemRange&) const = default;
};

/// The longest stretches of 0..count-1 in which no two items differ. They may overlap, and cover every item.
std::vector<SystemRange> indistinctGroups(int count, const std::function<bool(int earlier, int later)>& differ);

} // namespace ductus
