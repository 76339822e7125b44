#pragma once

#include "core/report/blocks/sheet.h"

namespace ductus {

struct NumberStyle {
    enum Unit : std::uint8_t { Own, Shares, Percentages };

    Unit unit = Own;
    int decimals = -1; ///< Negative for as many digits as they have.
};

/// The block with its scores printed again from their unrounded values. If it has no scores, the decimals are
/// those of its other fractions. Counts and p-values stay as they are.
Block restyled(Block block, const NumberStyle& style);

} // namespace ductus
