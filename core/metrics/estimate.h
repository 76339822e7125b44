#pragma once

#include "core/base/numbers.h"

#include <span>

namespace ductus {

/// A value with its 95% interval.
struct Estimate {
    double value = undefined;
    double low = undefined;
    double high = undefined;

    bool excludes(double other) const { return other < low || other > high; }
};

/// The standard normal's 97.5th percentile.
constexpr double z95 = 1.959963984540054;

/// A share with its Wilson interval; undefined out of nothing.
Estimate wilson(double part, double whole);

/// The mean of the defined values.
double meanOfDefined(std::span<const double> values);

/// The sample standard deviation; undefined for fewer than two values.
double standardDeviation(std::span<const double> values);

/// The `share` quantile of ascending values, interpolated as NumPy does.
double quantile(std::span<const double> ascending, double share);

} // namespace ductus
