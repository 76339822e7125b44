#pragma once

#include "core/base/options.h"

#include <cstdint>

namespace ductus {

/// How a feature's count becomes its value. docs/features.md has the formulas.
enum class Weighting : std::uint8_t { TfIdf, Count, Presence, Relative, ZScore, MaxScaled };

/// The options that every family has. One that measures has only `weight`.
OptionSpecs weightingOptions(bool measures);
Weighting weightingOf(const Options& options);
/// Throws Error if the options would give rows too long to hold.
void checkWeighting(const Options& options);

} // namespace ductus
