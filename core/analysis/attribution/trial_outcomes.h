#pragma once

#include "core/analysis/attribution/length_validation.h"
#include "core/metrics/shares.h"

namespace ductus {

/// How many of some trials had an outcome, and the documents of those that did.
struct TrialShare {
    GroupedShare share;
    Selection documents;

    void add(const HeldOutTrial& trial, bool counts);
    double value() const { return ratio(share.part(), share.whole()); }
};

/// The answers for held-out passages, each from a calibration that did not see it.
struct TrialOutcomes {
    explicit TrialOutcomes(const LengthValidation& validation);

    // Of the passages by a candidate, or by the one who stands as the suspect.
    TrialShare right;
    TrialShare wrong; ///< Given to another candidate.
    TrialShare rejected;
    TrialShare confidentlyRight;
    TrialShare confidentlyWrong;
    // Of those by an author whom the model never saw.
    TrialShare outsidersRejected;
    TrialShare outsidersNamed;
    TrialShare outsidersConfidentlyNamed;
    /// How often each method alone puts the true author first.
    std::array<TrialShare, styleMethods.size()> byMethod;
};

} // namespace ductus
