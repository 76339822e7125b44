#pragma once

#include "core/experiment/result.h"

namespace ductus {

enum class LeftOutOf : std::uint8_t { Scoring, Training, Both };

/// The stable name used in JSON and by `--of`.
QString nameOf(LeftOutOf of);
/// Throws Error if it is none of them.
LeftOutOf leftOutOfNamed(const QString& name);

/// One system's scores with and without some documents. Nothing of it is stored.
struct LeaveOut {
    struct Outcome {
        Result before;
        Result after;         ///< Scores no document if there is a `whyNot`.
        Selection unscored;   ///< Left out of this task's test documents.
        Selection untrained;  ///< Left out of its training documents.
        LocalizedText whyNot; ///< Why it could not be trained again.
        /// Of the documents that are still scored, those that training again made right, and wrong.
        Selection fixed;
        Selection broken;
        double p = undefined; ///< The paired test with Holm's correction, if it was trained again.

        bool isTouched() const { return !unscored.empty() || !untrained.empty(); }
        double change() const { return after.scores.accuracy.value - before.scores.accuracy.value; }
    };

    Selection documents;
    LeftOutOf of = LeftOutOf::Scoring;
    std::vector<Outcome> outcomes; ///< In the order of the corpus's tasks.

    /// Every outcome's `before` or `after`.
    Results results(Result Outcome::*side) const;
};

/// Scores the runs of `system` without `documents`. A run that loses training documents is trained again with
/// its own recipe and seed.
LeaveOut scoreWithout(const Corpus& corpus, const Runs& runs, const QString& system, const Selection& documents,
                      LeftOutOf of, const Job& job);

} // namespace ductus
