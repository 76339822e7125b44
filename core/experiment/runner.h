#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

struct RunSettings {
    Seed seed = defaultSeed;
    bool keepModels = true; ///< Without them a run needs far less memory, but cannot be explained.
};

/// Why recipes cannot run on `task`, or nothing if they can.
QString obstacleTo(const Corpus& corpus, const Task& task);

/// The tasks whose names match any of `globs`, or all if there is no glob. Those that cannot run are left out
/// with a warning. Throws Error if a glob matches nothing or no task remains.
std::vector<Task> chooseTasks(const Corpus& corpus, const QStringList& globs, std::vector<Warning>& warnings);

/// The runs on tasks whose names match any of `globs`, or all if there is no glob.
Runs runsOnTasks(const Corpus& corpus, Runs runs, const QStringList& globs);

/// Trains and tests `recipe`: one run per task, in order. Documents are counted once for all tasks, and
/// tasks with the same training documents share a model.
Runs runRecipe(const Corpus& corpus, const Recipe& recipe, const std::vector<Task>& tasks,
               const RunSettings& settings, const Job& job);

} // namespace ductus
