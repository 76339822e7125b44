#include "app/command.h"
#include "core/base/wording.h"
#include "core/experiment/run_history.h"
#include "core/experiment/runner.h"
#include "core/report/compare/comparison_sheet.h"

#include <QFileInfo>

namespace ductus {
namespace {

/// The system of that name, which is trained now, and not stored, if it is a recipe that the source has no run
/// of.
QString systemToCompare(Study& study, const QString& name, Arguments arguments, Console& console)
{
    if (systemsOf(study.runs).contains(name))
        return name;
    if (!builtInRecipeNames().contains(name) && !QFileInfo(name).isFile())
        throw Error(systemsOf(study.olderRuns).contains(name)
                        ? tr("The system %1 is hidden.").arg(inQuotes(name))
                        : tr("%1 is neither a system of the source nor a recipe.").arg(inQuotes(name)),
                    suggest(name, systemsOf(study.runs) + builtInRecipeNames()));
    arguments.recipes = QStringList{name};
    const Runs trained = trainForCommand(study, arguments, false, console);
    addRuns(study.runs, study.olderRuns, trained);
    return trained[0]->system;
}

} // namespace

void printComparison(const Study& study, const QString& before, const QString& after,
                     const Arguments& arguments, Console& console)
{
    const Corpus& corpus = *study.corpus;
    const Job& job = console.job();
    const ScoreMeasure measure =
        arguments.measure.isEmpty() ? ScoreMeasure::Accuracy : measureNamed(arguments.measure);
    const std::optional<Runs> development =
        arguments.developmentFirst ? std::optional(developmentRuns(corpus, study.runs, before, after, job))
                                   : std::nullopt;
    const BeforeAndAfter compared =
        beforeAndAfter(corpus, study.runs, study.olderRuns, development, before, after, measure, job);
    const Sheet sheet = comparisonSheet(corpus, compared);
    if (compared.test.tasks.empty())
        throw Error(sheet.headline);
    if (console.wantsJson() && arguments.remedy.isEmpty())
        console.addJson(comparisonJson(corpus, compared));
    else if (console.wantsJson())
        console.addJson({{"comparison", comparisonJson(corpus, compared)}});
    console.print(sheet);
    if (!arguments.out.isEmpty())
        writeSheets(study, {sheet}, arguments, console);
}

void compareCommand(const Arguments& arguments, Console& console)
{
    Study study = openForCommand(arguments, console);
    Arguments training = arguments;
    // A recipe is trained only where the other system has something to compare.
    for (const QString& name : {arguments.system, arguments.against}) {
        if (arguments.tasks.isEmpty())
            training.tasks += tasksRunBy(*study.corpus, study.runs, name);
    }
    const QString before = systemToCompare(study, arguments.system, training, console);
    const QString after = systemToCompare(study, arguments.against, training, console);
    if (before == after)
        throw Error(tr("A system cannot be compared with itself."),
                    tr("Name two, or give each recipe its own name."));
    study.runs = runsOnTasks(*study.corpus, study.runs, arguments.tasks);
    printComparison(study, before, after, arguments, console);
}

} // namespace ductus
