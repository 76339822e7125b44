#pragma once

#include "core/experiment/result.h"
#include "core/text/pattern.h"

namespace ductus {

/// Test documents with something in common, and whether a run errs on them at an unusual rate.
struct Slice {
    LocalizedText name;
    Selection documents;
    std::vector<Pattern> marked;

    /// The mean of the classes' error rates, over the classes with enough documents inside and outside.
    Estimate balancedError;
    Estimate balancedErrorOutside;
    double p = undefined; ///< Undefined if there are too few such classes to tell.
    double q = undefined; ///< Benjamini–Hochberg, over all slices that were tested.

    bool standsOut() const;
};

/// Fills in the error rates and `p`. The result needs gold.
Slice tested(Slice slice, const Result& result);

/// Every slice that could be tested, the smallest p first: attributes, length, unseen words, emoji, URLs,
/// mentions, hashtags, redactions and frequent words.
std::vector<Slice> findSlices(const Corpus& corpus, const Result& result, const Job& job);

} // namespace ductus
