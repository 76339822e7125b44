#pragma once

#include "core/base/job.h"
#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

/// The system's run on the task, or else one trained now with `system` as the recipe and added to `runs`.
/// Without a system it is the first that has the task, or `default`.
RunPtr findOrTrainRun(const Corpus& corpus, Runs& runs, QString system, const Task& task, Seed seed,
                      const Job& job);

} // namespace ductus
