#pragma once

#include "core/base/numbers.h"
#include "core/corpus/task.h"
#include "core/metrics/logistic_curve.h"

#include <optional>
#include <span>

namespace ductus {

/// How a model did on training documents that were held out from it.
struct ValidationSummary {
    int documents = 0; ///< 0 if none were.
    int correct = 0;
    std::vector<double> viewShares; ///< As in Validation; empty unless the learner weighs views.
};

/// How a model turns a passage's scores into an answer, and how sure it is of that.
struct DecisionRule {
    TaskKind kind = TaskKind::Closed;
    double temperature = undefined; ///< Of the softmax that makes confidences probabilities; else undefined.
    double threshold = undefined;   ///< Below this confidence the answer is "someone else".
    /// If set, the confidence is this curve of the margin between the best two classes.
    std::optional<LogisticCurve> marginCurve;
    ValidationSummary validation; ///< What the rule rests on. It can be shown without loading the scorer.

    /// The class that would be named under a low enough threshold.
    int proposal(std::span<const float> scores) const;
    float confidence(std::span<const float> scores) const;
    /// The index of a class, or `someoneElse`.
    int answer(std::span<const float> scores) const;
};

} // namespace ductus
