#pragma once

#include "core/experiment/run.h"

namespace ductus {

struct RunSettings {
    Seed seed = defaultSeed;
    bool keepModels = true; ///< Without them a run needs far less memory, but cannot be explained.
};

/// One recipe on one task.
struct Trial {
    Recipe recipe;
    Task task;
};

/// Why no recipe can run on `task`, or nothing if one can.
QString whyCannotRun(const Corpus& corpus, const Task& given);
/// Why this recipe cannot, or nothing if it can.
QString whyCannotRun(const Corpus& corpus, const Trial& trial);

/// The names that match any of `globs`, or all if there is no glob. Throws Error if a glob matches nothing.
QStringList tasksMatching(const Corpus& corpus, const QStringList& globs);

/// The tasks whose names match any of `globs`, or all if there is no glob. Those that cannot run are left out
/// with a warning. Throws Error if a glob matches nothing or no task remains.
std::vector<Task> chooseTasks(const Corpus& corpus, const QStringList& globs, std::vector<Warning>& warnings);
/// Each recipe on each task that it can run on, with a warning for the others and for families that lack the
/// corpus's language. Throws Error if no trial remains, or if a recipe can run on no task of the corpus.
std::vector<Trial> chooseTrials(const Corpus& corpus, const std::vector<Recipe>& recipes,
                                const std::vector<Task>& tasks, std::vector<Warning>& warnings);

/// The runs on tasks whose names match any of `globs`, or all if there is no glob.
Runs runsOnTasks(const Corpus& corpus, Runs runs, const QStringList& globs);

/// Trains and tests: one run per trial, in order. Each family is counted once for all trials, and those with
/// the same recipe and training documents share a model.
Runs runTrials(const Corpus& corpus, std::vector<Trial> trials, const RunSettings& settings, const Job& job);
/// The same for `count` seeds, from that of `settings` on. The first seed's runs come last, which makes them
/// the current ones.
Runs runSeeds(const Corpus& corpus, const std::vector<Trial>& trials, RunSettings settings, int count,
              const Job& job);

/// runTrials() for one recipe on each of `tasks`.
Runs runRecipe(const Corpus& corpus, const Recipe& recipe, const std::vector<Task>& tasks,
               const RunSettings& settings, const Job& job);

} // namespace ductus
