#pragma once

#include "core/analysis/attribution/authorship_case.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// The answer for one questioned text: where it lies among the known ones, and how the method did on those.
Sheet verdictSheet(const AuthorshipCase& authorship, int text);

/// The blocks of that sheet that are about the text itself.
std::vector<Block> verdictBlocks(const AuthorshipCase& authorship, int text);

} // namespace ductus
