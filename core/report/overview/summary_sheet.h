#pragma once

#include "core/analysis/audit/audit.h"
#include "core/corpus/corpus.h"
#include "core/experiment/result.h"
#include "core/report/blocks/sheet.h"

#include <vector>

namespace ductus {

/// The window's first page: what one system's `results` come to and why to doubt them, or without results the
/// way to get some; then the corpus. `findings` is null while the audit has not run.
Sheet summarySheet(const Corpus& corpus, const Results& results, const Runs& older,
                   const std::vector<Finding>* findings);

} // namespace ductus
