#pragma once

#include "core/experiment/run.h"
#include "core/study/stored_corpus.h"

namespace ductus {

/// Stores runs and their models, each in place of any earlier run of its system and task.
void writeRuns(const Database& database, const Runs& runs, const Job& job);

/// Models stay in the file until they are asked for.
Runs loadRuns(const DatabasePtr& database, const Corpus& corpus);

} // namespace ductus
