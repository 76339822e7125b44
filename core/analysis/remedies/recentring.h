#pragma once

#include "core/experiment/run.h"

namespace ductus {

/// Whether it is a closed task with a finite score for every class and document.
bool canRecentreScores(const Run& run);

/// The run with an offset added to each class's scores, such that it predicts the classes as nearly in their
/// training shares as ties allow. Probabilities become logarithms first. It sees no gold, but is transductive.
Run withScoresRecentred(const Corpus& corpus, Run run);

} // namespace ductus
