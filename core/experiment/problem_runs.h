#pragma once

#include "core/experiment/runner.h"

namespace ductus {

/// The most known texts that serve as the reference population of a collection's problems.
constexpr int maxReferenceTexts = 500;

/// Answers a collection of verification problems. For each, the learner tells its known texts from those of the
/// other problems in its language; no other unknown text, and no truth, is looked at. `blank` is the run to
/// fill, which gets no models.
Run answerProblems(const Corpus& corpus, const Trial& trial, Run blank, const Job& job);

} // namespace ductus
