#include "app/command.h"
#include "core/base/files.h"
#include "core/base/registry.h"
#include "core/experiment/recipe_lookup.h"
#include "core/report/experiments/grid_sheet.h"

#include <QDir>

namespace ductus {
namespace {

OutputFiles gridRecipeFiles(const Grid& grid)
{
    OutputFiles files;
    for (const Grid::Entry& entry : grid.entries) {
        if (entry.whyNot.isEmpty())
            files.push_back({safeFileName(entry.recipe.name) + ".toml", entry.recipe.toToml().toUtf8()});
    }
    return files;
}

} // namespace

void gridCommand(const Arguments& arguments, Console& console)
{
    const QStringList all{"all"};
    GridRequest request{.families = arguments.families == all ? namesOf(families()) : arguments.families,
                        .learners = arguments.learners == all ? namesOf(learners()) : arguments.learners,
                        .tasks = arguments.tasks,
                        .isDevelopment = arguments.development,
                        .seed = arguments.seed};
    const Study study = openForCommand(arguments, console);
    if (!arguments.ablated.isEmpty())
        request.ablated = findRecipe(arguments.ablated, study.runs);
    if (!arguments.sweep.isEmpty()) {
        if (arguments.recipes.size() > 1)
            throw Error(tr("A sweep takes one recipe."));
        request.sweep = {findRecipe(arguments.recipes.value(0, "default"), study.runs),
                         arguments.sweep.section('=', 0, 0).trimmed(),
                         sweptValuesIn(arguments.sweep.section('=', 1))};
    }
    const Corpus& corpus = *study.corpus;
    std::vector<Warning> warnings;
    const Grid grid = runGrid(corpus, request, warnings, console.job());
    console.warn(warnings);
    if (std::ranges::all_of(grid.entries, [](const Grid::Entry& entry) { return entry.results.empty(); }))
        throw Error(tr("Nothing could be run."), grid.entries[0].whyNot);

    const std::vector<GridScore> scores = scoreGrid(corpus, grid, console.job());
    if (console.wantsJson())
        console.addJson(gridJson(corpus, grid, scores));
    const Sheet sheet = gridSheet(corpus, grid, scores);
    // The last table has a row for every recipe and task: that is for files.
    console.print(Sheet{.headline = sheet.summary(),
                        .blocks = firstOf(sheet.blocks, sizeOf(sheet.blocks) - 1),
                        .cautions = sheet.cautions});
    if (!arguments.out.isEmpty()) {
        writeSheets(study, {sheet}, arguments, console);
        const QString recipes = QDir(arguments.out).absoluteFilePath("recipes");
        writeOutput(destinationFor(study, recipes), Purpose::Recipes, gridRecipeFiles(grid), console.job());
        console.say(tr("Each recipe is in %1, for run --recipe.").arg(recipes));
    }
}

} // namespace ductus
