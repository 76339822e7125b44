#pragma once

namespace ductus {

/// How often something occurs in two samples, and how large they are.
struct Contrast {
    double first = 0;
    double second = 0;
    double firstSize = 0;
    double secondSize = 0;

    bool favoursFirst() const { return first * secondSize > second * firstSize; }
};

/// G² = 2 Σ observed · ln(observed / expected) over the two counts. Undefined if a sample is empty.
double logLikelihood(const Contrast& contrast);

/// log₂ of the ratio of the two rates, a count of zero taken as 0.5. Undefined if a sample is empty.
double logRatio(const Contrast& contrast);

/// The p of a G², from χ² with one degree of freedom.
double logLikelihoodP(double g2);

} // namespace ductus
