#pragma once

#include "core/analysis/explain/weights.h"
#include "core/features/measure_units.h"
#include "core/learn/rule_model.h"

#include <map>

namespace ductus {

/// Null unless the scorer is a list of rules or one tree.
const RuleClassifier* rulesOf(const Scorer& scorer);
/// Whether the run has such models.
bool hasRules(const Run& run, const Job& job);

/// What a condition asks of a text, with the weighting undone.
struct Threshold {
    enum Kind : std::uint8_t {
        Presence, ///< Whether it has the feature at all.
        Count,
        Rate, ///< The feature's share of all that its family finds in the text.
        Measure,
        TfIdf, ///< This rests on the rest of the text, and cannot be undone.
    };

    Kind kind = Presence;
    Quantity quantity;
};

Threshold thresholdOf(const Scorer& scorer, const Condition& condition);

/// By column. Their `documents` are only some of those that have them.
using TestedFeatures = std::map<int, NamedFeature>;

/// The features that `conditions` of a fold's model test. It reads few documents, so it is quick.
TestedFeatures featuresTested(const Corpus& corpus, const Run& run, int fold,
                              const std::vector<Condition>& conditions, const Job& job);

/// The rules of one fold's model, each with the documents that get to it.
struct RuleCoverage {
    struct Covered {
        int label = 0;        ///< Among the model's classes: its answer, or else its likeliest.
        bool rejects = false; ///< It is too unsure, and answers "someone else".
        Selection training;
        Selection ofClass; ///< Those of `training` that have `label`.
        Selection test;
    };

    ScorerPtr scorer;
    TestedFeatures features;
    std::vector<Covered> rules;
    /// Test documents that do not get the scores that the run stored: see matchesStoredScore().
    Selection changed;

    const RuleClassifier& classifier() const { return *rulesOf(*scorer); }
};

RuleCoverage ruleCoverageOf(const Corpus& corpus, const Run& run, int fold, const Job& job);

} // namespace ductus
