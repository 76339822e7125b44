#include "app/command.h"

#include "core/corpus/grouping.h"
#include "core/corpus/task_design.h"
#include "core/experiment/recipe_lookup.h"
#include "core/formats/readers/reading_summary.h"
#include "core/report/results/results_json.h"
#include "core/report/results/scores_sheet.h"
#include "core/report/results/seed_blocks.h"
#include "core/report/results/skew_blocks.h"

#include <QFileInfo>

namespace ductus {

Study openForCommand(const Arguments& arguments, Console& console)
{
    Study study = openSource(arguments.source, arguments.reading, console.job());
    if (arguments.reading.mail != MailOptions() &&
        (!study.corpus->conventions.isRawMail || !study.path.isEmpty()))
        throw Error({arguments.source},
                    tr("--merge, --own-text and --redact apply only while raw mail is read."),
                    tr("Leave them out, or give the mail itself as SOURCE."));
    // The other formats leave nothing to be guessed.
    if (study.path.isEmpty() && study.corpus->conventions.hasFreeAttributes)
        console.note(readingSummary(*study.corpus));
    console.warn(study.corpus->warnings);
    if (!study.corpus->notice.isEmpty()) {
        console.say(study.corpus->notice);
        console.addJson({{"notice", study.corpus->notice}});
    }
    console.addJson({{"groups", groupsJson(*study.corpus)}});
    if (arguments.development) {
        study.corpus = std::make_shared<const Corpus>(developmentCorpus(*study.corpus));
        console.say(tr("These are development scores, from training and validation documents only."));
        console.addJson({{"development", true}});
    }
    return study;
}

Runs trainForCommand(const Study& study, const Arguments& arguments, bool keepModels, Console& console)
{
    const Corpus& corpus = *study.corpus;
    Runs known = study.runs;
    const auto needsStudy = [](const QString& name) {
        return !builtInRecipeNames().contains(name) && !QFileInfo(name).isFile();
    };
    if (std::ranges::any_of(arguments.recipes, needsStudy) && isStudyFile(arguments.study))
        std::ranges::copy(openSource(arguments.study, {}, console.job()).runs, std::back_inserter(known));
    std::vector<Warning> warnings;
    std::vector<Recipe> recipes = findRecipes(arguments.recipes, known);
    for (Recipe& recipe : recipes) {
        if (!arguments.trainingGenres.isEmpty())
            recipe.genres = arguments.trainingGenres;
        if (!arguments.trainingLayer.isEmpty())
            recipe = onLayer(std::move(recipe), arguments.trainingLayer);
    }
    if (const QString groups = describeGroups(corpus); !groups.isEmpty())
        console.say(groups);
    const std::vector<Trial> trials =
        chooseTrials(corpus, recipes, chooseTasks(corpus, arguments.tasks, warnings), warnings);
    console.warn(warnings);
    return runSeeds(corpus, trials, {arguments.seed, keepModels}, arguments.seeds, console.job());
}

void printResults(const Corpus& corpus, const Runs& runs, Console& console, const Runs& older)
{
    if (console.wantsJson()) {
        console.addJson(resultsJson(corpus, runs, older));
        return;
    }
    for (const QString& system : systemsOf(runs)) {
        const Results results = evaluateSystem(corpus, runs, system);
        Runs own;
        std::ranges::transform(results, std::back_inserter(own), &Result::run);
        console.print(withSeeds(scoresSheet(corpus, results), corpus, own, older));
        console.say(skewSummary(results).summary());
    }
}

} // namespace ductus
