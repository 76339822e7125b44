#pragma once

#include "core/base/numbers.h"
#include "core/corpus/task.h"

#include <span>

namespace ductus {

/// How a model turns a passage's scores into an answer, and how sure it is of that.
struct DecisionRule {
    TaskKind kind = TaskKind::Closed;
    double temperature = undefined; ///< Of the softmax that makes confidences probabilities; else undefined.
    double threshold = undefined;   ///< Below this confidence the answer is "someone else".

    /// The class that would be named under a low enough threshold.
    int proposal(std::span<const float> scores) const;
    float confidence(std::span<const float> scores) const;
    /// The index of a class, or `someoneElse`.
    int answer(std::span<const float> scores) const;
};

} // namespace ductus
