#pragma once

#include "core/experiment/run.h"
#include "core/formats/predictions/submission.h"

namespace ductus {

/// A JSON list of [start, end, weight], perhaps with the covered text, or of objects with those keys. Throws
/// Error if it is anything else.
std::vector<Submission::WeightedSpan> parseWeightedSpans(const QString& cell, const Place& place);

/// The spans of the rows, which lie at `positions` among the documents of `run`. A span that names its text is
/// moved to the nearest place that has it, since Ductus normalises line ends and accents.
std::vector<Attribution> attributionsOf(const Corpus& corpus, const Run& run, const Submission& submission,
                                        const std::vector<int>& positions, std::vector<Error>& faults);

} // namespace ductus
