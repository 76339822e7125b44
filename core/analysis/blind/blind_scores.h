#pragma once

#include "core/analysis/blind/blind_reading.h"
#include "core/analysis/ranking/measures.h"

namespace ductus {

/// Readers and models on the documents of one sample. "Someone else" is a class like any other here, since the
/// sample has its share of it.
struct BlindScores {
    struct System {
        QString name;
        bool isReader = false;
        RunPtr run;        ///< Cut to the sample. A reader's is in no study.
        SeedResults seeds; ///< With `labels` as their classes.
        int rank = 0;
        Estimate accuracy;
        Selection right; ///< In most seeds.
        Selection unanswered;
        Estimate accuracyWhenAnswered; ///< Undefined if it answers all.
        Selection seen;                ///< As in a BlindReading.
    };

    /// A reader against a model or another reader.
    struct Pair {
        int reader = 0; ///< Like `other`, a place among the systems.
        int other = 0;
        Estimate difference;  ///< In accuracy: the reader's minus the other's.
        double p = undefined; ///< With Holm's correction over all pairs.
        Estimate kappa;
        Selection bothAnswered;
        Selection disagreements; ///< Among those.
    };

    BlindExperiment experiment;
    Selection documents; ///< Those that are still tested, and that every reader was given.
    QStringList labels;
    std::vector<Selection> byClass; ///< The documents of each label.
    Selection cutShort;             ///< Readers saw only their start.
    std::vector<System> systems;    ///< The most accurate first. Empty until a reading is finished.
    std::vector<Pair> pairs;
    QStringList incomplete; ///< Models that lack a prediction for some document.

    /// Of always answering the commonest class.
    double baseline() const;
    /// Null for two models.
    const Pair* pairOf(int first, int second) const;
};

/// The models are those of `runs` whose task asks the same as the sample's. `older` may hold their other seeds.
BlindScores blindScores(const Corpus& corpus, const BlindExperiment& experiment, const Runs& runs,
                        const Runs& older, const Job& job);

} // namespace ductus
