#pragma once

#include "core/metrics/estimate.h"

namespace ductus {

constexpr double significanceLevel = 0.05;

/// The exact two-sided McNemar p for paired outcomes, from the two counts of disagreement.
double mcNemar(int onlyFirst, int onlySecond);

/// Holm's adjusted p-values, in the order given.
std::vector<double> holm(std::span<const double> pValues);

/// Benjamini and Hochberg's adjusted p-values, in the order given.
std::vector<double> benjaminiHochberg(std::span<const double> pValues);

double twoSidedNormalP(double z);

/// Replaces each test's `p` by Holm's, leaving undefined ones out of the family.
template <typename Test>
void correctByHolm(std::vector<Test>& tests, double Test::*p)
{
    std::vector<double> raw;
    for (const Test& test : tests) {
        if (isDefined(test.*p))
            raw.push_back(test.*p);
    }
    const std::vector<double> adjusted = holm(raw);
    auto next = adjusted.begin();
    for (Test& test : tests) {
        if (isDefined(test.*p))
            test.*p = *next++;
    }
}

} // namespace ductus
