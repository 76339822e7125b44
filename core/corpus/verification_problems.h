#pragma once

#include "core/corpus/corpus.h"

namespace ductus {

// A collection of problems, each asking whether the author of its known texts wrote its unknown one, is one
// task of verification. It trains on all known texts and tests the unknown ones, whose ids name the problems.

namespace attribute {
inline const QString problem = QStringLiteral("problem");
/// The target: `knownAuthorClass` or `outsiderClass`.
inline const QString authorship = QStringLiteral("authorship");
} // namespace attribute

/// The class of the known texts, and of an unknown text by the author of its own problem's.
inline const QString knownAuthorClass = QStringLiteral("Known author");

/// The score that leaves a problem unanswered. Those above it say "same author".
constexpr double undecidedScore = 0.5;

struct VerificationProblem {
    Selection known;
    int unknown = 0;
};

inline bool holdsProblems(const Corpus& corpus, const Task& task)
{
    return corpus.conventions.hasVerificationProblems() && task.kind == TaskKind::Verification;
}

/// One for each test document, in their order.
std::vector<VerificationProblem> problemsOf(const Corpus& corpus, const Task& task);

} // namespace ductus
