#pragma once

#include "core/experiment/fitting.h"
#include "core/experiment/run.h"

#include <optional>

namespace ductus {

/// Whether the run needs a temperature or a threshold that only held-out training documents can give.
bool needsHoldout(const Recipe& recipe, const Task& task);

/// A second model, fitted without a fifth of the training documents and scored on them. Of four or more classes
/// a tenth are withheld altogether, to play outsiders. Nothing if the training documents are too few.
std::optional<Fitted> fitOnHoldout(const Fitting& fitting, const Job& job);

/// Fills in the run's scores, confidences and predictions for the documents of `test`, and its threshold.
/// `fitted` has scored them and the task's validation documents.
void decide(Run& run, const Selection& test, const Corpus& corpus, const Fitted& fitted,
            const std::optional<Fitted>& holdout);

} // namespace ductus
