#pragma once

#include "core/analysis/attribution/authorship_case.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// The answers for all questioned texts. The link of each has the text's key as its `detail`.
Sheet answersSheet(const AuthorshipCase& authorship);

Table answersTable(const AuthorshipCase& authorship, const std::vector<int>& texts);
/// How many of `texts` got each answer.
QString answersSentence(const AuthorshipCase& authorship, const std::vector<int>& texts);

} // namespace ductus
