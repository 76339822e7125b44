#pragma once

#include "core/analysis/attribution/authorship_case.h"

namespace ductus {

// The paragraphs of a case report.

QStringList questionParagraphs(const AuthorshipCase& authorship);
QStringList methodParagraphs(const AuthorshipCase& authorship);
QStringList validationParagraphs(const AuthorshipCase& authorship);
QStringList limitParagraphs(const AuthorshipCase& authorship);

} // namespace ductus
