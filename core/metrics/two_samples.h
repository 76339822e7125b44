#pragma once

#include "core/base/numbers.h"

#include <span>

namespace ductus {

/// Fisher's exact two-sided p for the table [[a, b], [c, d]]: the chance, given its margins, of a table that
/// is no likelier than it.
double fisherExact(int a, int b, int c, int d);

struct RankTest {
    double superiority = undefined; ///< The chance that a first value exceeds a second, ties counting a half.
    double p = undefined;
};

/// The two-sided Mann–Whitney test by its normal approximation, corrected for ties and continuity.
/// Undefined if a sample is empty.
RankTest mannWhitney(std::span<const double> first, std::span<const double> second);

} // namespace ductus
