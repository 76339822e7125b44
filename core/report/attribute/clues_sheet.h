#pragma once

#include "core/analysis/attribution/authorship_case.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// The words of a questioned text that speak for and against its likeliest author, or the suspect.
Sheet cluesSheet(const AuthorshipCase& authorship, int text);

/// How many words of a questioned text were masked, and as what.
QString maskingSentence(const AuthorshipCase& authorship, int text);

} // namespace ductus
