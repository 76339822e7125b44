#pragma once

#include "core/report/blocks/sheet.h"

namespace ductus {

// Figures for open attribution and verification.

/// Each document's confidence as a mark that opens it, against `threshold`. Needs confidences.
Figure confidenceStripFigure(const Corpus& corpus, const Result& result, double threshold);

/// Known authors and outsiders against the kinds of answer. Needs gold, like all below.
Figure rejectionMatrixFigure(const Corpus& corpus, const Result& result);

/// Precision against recall as the threshold moves, with the run's own marked and any `whatIf`. Without
/// confidences, a remark that says so.
Block precisionRecallBlock(const Corpus& corpus, const Result& result, const Result* whatIf = nullptr);

/// A row for each result: the shares rejected, and the AUC.
Figure rejectionRatesFigure(const Corpus& corpus, const Results& results);

} // namespace ductus
