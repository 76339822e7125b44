#pragma once

#include "core/analysis/attribution/authorship_case.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

// How the method did on held-out known texts of one length.

QString validationSummary(const LengthValidation& validation);
/// The share of each outcome or, for a suspect, the Tippett plot.
Figure validationFigure(const AuthorshipCase& authorship, const LengthValidation& validation);
/// A row for each length that a verdict rests on.
Table errorRatesTable(const AuthorshipCase& authorship,
                      const std::vector<const LengthValidation*>& validations);
/// Whether the stated probabilities came true. Not for a suspect.
Table reliabilityTable(const AuthorshipCase& authorship, const LengthValidation& validation);

/// Those of the verdicts of `texts`, each once and from the shortest.
std::vector<const LengthValidation*> validationsOf(const AuthorshipCase& authorship,
                                                   const std::vector<int>& texts);

} // namespace ductus
