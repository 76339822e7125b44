#pragma once

#include "core/analysis/blind/blind_scores.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// The figures and tables of a sample that has a finished reading.
std::vector<Block> blindBlocks(const Corpus& corpus, const BlindScores& scores);

/// A name that tells it from the other systems, which may be the same model's on another task.
QString shownBlindSystem(const BlindScores& scores, int system);

} // namespace ductus
