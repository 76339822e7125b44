#pragma once

#include "core/experiment/fitting.h"

namespace ductus {

// Setting a decision rule without the labels of the documents that it will be scored on.

/// Whether the rule's confidences are probabilities.
bool givesProbabilities(const Recipe& recipe, const Task& task);

/// Whether the rule needs held-out training documents, and the learner does not hold out any by itself.
bool needsHoldout(const Recipe& recipe, const Task& task);

/// A second scorer, fitted without a fifth of the training documents and scored on them. Of four or more
/// classes a tenth are withheld altogether, to play outsiders. Nothing if the training documents are too few.
std::optional<Fitted> fitOnHoldout(const Fitting& fitting, const Job& job);

/// What a learner that validates found for the training documents that it held out; else nothing.
std::optional<Fitted> learnersHoldout(const Fitted& fitted, const Selection& training);

/// The curves of a learner that trains networks, with their held-out rows as documents.
LearningCurves learningCurvesOf(const Scorer& scorer, const Selection& training);

/// `fitted` has scored the task's validation documents, which take the place of `holdout` for the threshold.
DecisionRule fitDecisionRule(const Corpus& corpus, const Recipe& recipe, const Task& task, const Fitted& fitted,
                             const std::optional<Fitted>& holdout);

} // namespace ductus
