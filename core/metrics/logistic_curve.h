#pragma once

#include <cmath>

namespace ductus {

/// Turns a confidence into the probability that the answer is right.
struct LogisticCurve {
    double slope = 1;
    double intercept = 0;

    double operator()(double confidence) const { return 1 / (1 + std::exp(-slope * confidence - intercept)); }
};

} // namespace ductus
