#include "app/command.h"

#include "core/report/json.h"
#include "core/report/scores_sheet.h"
#include "core/report/skew_blocks.h"

namespace ductus {

Study openForCommand(const Arguments& arguments, Console& console)
{
    Study study = openSource(arguments.source, arguments.reading, console.job());
    console.warn(study.corpus->warnings);
    if (!study.corpus->notice.isEmpty()) {
        console.say(study.corpus->notice);
        console.addJson({{"notice", study.corpus->notice}});
    }
    return study;
}

Runs trainForCommand(const Corpus& corpus, const Arguments& arguments, bool keepModels, Console& console)
{
    std::vector<Warning> warnings;
    const std::vector<Recipe> recipes = loadRecipes(arguments.recipes);
    const std::vector<Task> tasks = chooseTasks(corpus, arguments.tasks, warnings);
    console.warn(warnings);
    Runs runs;
    for (const Recipe& recipe : recipes)
        std::ranges::move(runRecipe(corpus, recipe, tasks, {arguments.seed, keepModels}, console.job()),
                          std::back_inserter(runs));
    return runs;
}

void printResults(const Corpus& corpus, const Runs& runs, Console& console)
{
    if (console.wantsJson()) {
        console.addJson(resultsJson(corpus, runs));
        return;
    }
    for (const QString& system : systemsOf(runs)) {
        const Results results = evaluateSystem(corpus, runs, system);
        console.print(scoresSheet(corpus, results));
        console.say(skewHeadline(results));
    }
}

} // namespace ductus
