#pragma once

#include "core/metrics/estimate.h"

namespace ductus {

/// Cohen's kappa over the items that both raters gave a class; a negative answer is none. Its interval is that
/// of their agreement over `groups`, rescaled as kappa is, so it reflects the counts even where they always
/// agree. A rater who only ever gives one class has kappa 0 by definition, and no interval.
Estimate cohensKappa(std::span<const int> first, std::span<const int> second, std::span<const int> groups = {});

} // namespace ductus
