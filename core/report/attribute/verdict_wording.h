#pragma once

#include "core/analysis/attribution/authorship_case.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// A name, "Someone else" or "Cannot tell".
QString answerTitle(const AuthorshipCase& authorship, const AuthorAnswer& answer);
/// The answer for one text as a sentence. It never says more than that a style is likely.
QString verdictSentence(const AuthorshipCase& authorship, int text);
/// Which methods put the same author first; empty if nothing was compared.
QString agreementSentence(const AuthorshipCase& authorship, int text);
/// What the probabilities or the ratio take for granted.
QString assumptionSentence(const AuthorshipCase& authorship, const LengthValidation& validation);
/// How many methods put the answer's nearest author first.
int agreeingMethods(const TextVerdict& verdict);

QString styleMethodTitle(StyleMethod method);
/// In whole percent, or "< 1%".
QString chancePhrase(double probability);
/// A ratio or its inverse, whichever is above 1, to two figures.
QString timesPhrase(double log10Ratio);
QString countedWords(qint64 count);

/// Reasons to distrust the answer for one text or, with a `text` of -1, those for any.
std::vector<Link> caseCautions(const AuthorshipCase& authorship, int text);

/// Opens a questioned text at an offset; unset if it is in no corpus.
Link questionedLink(const AuthorshipCase& authorship, int text, int offset = 0);
Link knownTextsLink(const AuthorshipCase& authorship, int author);
Series authorSeries(const AuthorshipCase& authorship, int author);
/// The corpus, and what was masked.
QString caseFooter(const AuthorshipCase& authorship);

} // namespace ductus
