#include "core/experiment/find_or_train.h"

#include "core/base/wording.h"
#include "core/experiment/recipe_lookup.h"
#include "core/experiment/runner.h"

namespace ductus {

RunPtr findOrTrainRun(const Corpus& corpus, Runs& runs, QString system, const Task& task, Seed seed,
                      const Job& job)
{
    for (const QString& known : systemsOf(runs)) {
        if (system.isEmpty() && findRun(runs, known, task.name))
            system = known;
    }
    if (RunPtr stored = findRun(runs, system, task.name))
        return stored;
    const bool wasTrained = std::ranges::any_of(
        runs, [&](const RunPtr& run) { return run->system == system && !run->recipe.isEmpty(); });
    if (!wasTrained && systemsOf(runs).contains(system) && !builtInRecipeNames().contains(system))
        throw Error(tr("%1 was imported, and has no predictions for %2.").arg(inQuotes(system), task.name),
                    tr("It has %1.").arg(listed(tasksRunBy(corpus, runs, system))));
    const Recipe recipe = findRecipe(system.isEmpty() ? "default" : system, runs);
    std::erase(runs, findRun(runs, recipe.system(), task.name));
    return runs.emplace_back(runRecipe(corpus, recipe, {task}, {seed}, job)[0]);
}

} // namespace ductus
