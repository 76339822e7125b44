#include "app/command.h"
#include "core/analysis/explain/rule_coverage.h"
#include "core/base/registry.h"
#include "core/base/wording.h"
#include "core/experiment/find_or_train.h"
#include "core/experiment/run_history.h"
#include "core/experiment/runner.h"
#include "core/report/diagnose/diagnosis.h"

namespace ductus {
namespace {

/// Trains the copy, keeps it if there is a study for it, and compares the two.
void tryRemedy(const Study& source, const Diagnosis& diagnosis, Arguments arguments, Console& console)
{
    const Job& job = console.job();
    const std::vector<Remedy>& remedies = diagnosis.remedies(job);
    if (remedies.empty())
        throw Error(tr("No remedy fits what was found in this run."));
    const Remedy& remedy = named(remedies, arguments.remedy, tr("remedy"));
    if (!arguments.study.isEmpty())
        requireStudyCanHold(arguments.study, *source.corpus);
    const Runs remedied =
        applyRemedy(*source.corpus, diagnosis.runs(), source.olderRuns, diagnosis.run(), remedy, job);
    Study study = source;
    study.runs = diagnosis.runs();
    if (!arguments.study.isEmpty()) {
        Runs fresh = study.runs;
        std::erase_if(fresh, [&](const RunPtr& run) { return std::ranges::count(source.runs, run) > 0; });
        fresh.insert(fresh.end(), remedied.begin(), remedied.end());
        std::vector<Warning> warnings;
        storeRuns(studyAt(arguments.study, source, job), fresh, job, warnings);
        console.warn(warnings);
    }
    addRuns(study.runs, study.olderRuns, remedied);
    arguments.developmentFirst = true;
    printComparison(study, diagnosis.run().system, remediedSystem(diagnosis.run(), remedy), arguments, console);
}

} // namespace

void diagnoseCommand(const Arguments& arguments, Console& console)
{
    const Study study = openForCommand(arguments, console);
    const Corpus& corpus = *study.corpus;
    const Job& job = console.job();
    const Task& task = corpus.task(arguments.task);
    Runs runs = study.runs;
    const RunPtr run = findOrTrainRun(corpus, runs, arguments.system, task, arguments.seed, job);

    RunPtr rival;
    if (!arguments.against.isEmpty()) {
        const bool isTask = corpus.taskNames().contains(arguments.against);
        rival = findOrTrainRun(corpus, runs, isTask ? run->system : arguments.against,
                               isTask ? corpus.task(arguments.against) : task, arguments.seed, job);
        if (rival->system == run->system && rival->task.name == run->task.name)
            throw Error(tr("A run cannot be compared with itself."),
                        tr("Name another system or another task."));
        if (intersected(rival->documents, run->documents).empty())
            throw Error(
                tr("The tasks %1 and %2 have no test document in common.").arg(task.name, rival->task.name));
    }

    // The Model view compares a genre's in-genre and cross-genre weights.
    for (const Task& other : corpus.tasks) {
        if (!arguments.out.isEmpty() && arguments.remedy.isEmpty() && !run->recipe.isEmpty() &&
            !task.genre.isEmpty() && other.genre == task.genre &&
            whyCannotRun(corpus, Trial{recipeOf(*run), other}).isEmpty())
            findOrTrainRun(corpus, runs, run->system, other, run->seed, job);
    }
    const Diagnosis diagnosis(study.corpus, runs, run, arguments.label, study.olderRuns);
    if (!arguments.remedy.isEmpty()) {
        tryRemedy(study, diagnosis, arguments, console);
        return;
    }
    const ErrorSample sample{arguments.reviewed, arguments.seed};
    if (console.wantsJson() && sample.size > 0)
        console.addJson(reviewJson(diagnosis, sample, study.annotations));
    if (console.wantsJson())
        console.addJson(diagnosisJson(diagnosis, rival, job));
    if (console.wantsJson() && arguments.out.isEmpty())
        return;

    std::vector<Sheet> sheets{skewSheet(diagnosis), causeSheet(diagnosis, {}, job), slicesSheet(diagnosis, job),
                              errorsSheet(diagnosis)};
    if (rival)
        sheets.push_back(rivalSheet(diagnosis, rival));
    if (sample.size > 0)
        sheets.push_back(reviewSheet(diagnosis, sample, study.annotations));
    sheets.push_back(remediesSheet(diagnosis, job));
    for (const Sheet& sheet : sheets)
        console.print(sheet, 15);
    const int ruleModels = hasRules(*run, job) ? sizeOf(run->models) : 0;
    if (ruleModels > 0)
        console.print(modelSheet(diagnosis, job), 50);
    if (!arguments.out.isEmpty()) {
        for (int fold = 0; fold < ruleModels; ++fold)
            sheets.push_back(modelSheet(diagnosis, job, fold));
        if (hasExactEvidence(*run, job) || !run->curves.empty()) // Else Cause has shown the same.
            sheets.push_back(modelSheet(diagnosis, job));
        sheets.push_back(transferSheet(diagnosis, job));
        writeSheets(study, sheets, arguments, console);
    }
}

} // namespace ductus
