#include "app/command.h"
#include "core/base/wording.h"
#include "core/experiment/run_history.h"
#include "core/report/ranking/ranking_sheet.h"
#include "core/report/ranking/submissions_table.h"
#include "core/study/study_filter.h"

#include <QFileInfo>

namespace ductus {
namespace {

/// The runs on the documents that pass the filter, which can read their predictions.
Runs runsWhere(Study study, const Runs& runs, const QString& filter, Console& console)
{
    std::erase_if(study.runs,
                  [&](const RunPtr& run) { return findRun(runs, run->system, run->task.name) != nullptr; });
    study.runs.insert(study.runs.begin(), runs.begin(), runs.end());
    const Selection kept = filterStudy(study, filter, console.job()).documents;

    Runs narrowed;
    QStringList emptied;
    for (const RunPtr& run : runs) {
        if (RunPtr part = runOn(*run, kept); !part->documents.empty())
            narrowed.push_back(std::move(part));
        else
            emptied.append(run->task.name);
    }
    emptied.removeDuplicates();
    if (narrowed.empty())
        throw Error(tr("No test document of %1 passes the filter.").arg(listed(emptied)));
    if (!emptied.isEmpty())
        console.warn({{{}, tr("Not scored, as no test document passes the filter: %1.").arg(listed(emptied))}});
    console.addJson({{"where", filter}});
    console.say(tr("From here on, scores count only the documents that pass %1.").arg(inQuotes(filter)));
    return narrowed;
}

/// Throws Error if a class is not the corpus's.
SubmissionOptions submissionOptionsOf(const Arguments& arguments, const Corpus& corpus)
{
    SubmissionOptions options = arguments.submitted;
    options.encoding = arguments.reading.encoding;
    const QStringList known = corpus.classes().values + QStringList{unknownAuthor};
    for (const QString& name : options.classes + options.labels.values()) {
        if (!known.contains(name))
            throw Error(tr("The corpus has no class %1.").arg(inQuotes(name)), suggest(name, known));
    }
    return options;
}

void printPlacements(const Corpus& corpus, const Placements& placements, Console& console)
{
    for (const Placement& placement : placements) {
        console.warn(placement.warnings);
        // "error" keeps the last that it is told, and has room for only one.
        for (const Error& error : placement.faults) {
            const Place place{error.place().file +
                                  (placement.part.isEmpty() ? "" : " (" + placement.part + ')'),
                              error.place().line};
            console.fail(
                {console.wantsJson() ? error.place() : place, error.cause(), error.remedy(), error.hint()});
            if (console.wantsJson())
                console.warn({{error.place(), (error.cause() + ' ' + error.remedy()).trimmed(), error.hint()}});
        }
    }
    console.addJson(submissionsJson(placements));
    console.say(submissionsHeadline(placements));
    if (!console.wantsJson())
        console.print(submissionsTable(corpus, placements));
}

/// A folder is how the jobs of an array are gathered, and one that failed has left nothing in it.
void printMissingRuns(const Corpus& corpus, const Study& known, const Runs& scored, const QStringList& tasks,
                      const Arguments& arguments, Console& console)
{
    Runs all = allRunsOf(known);
    all.insert(all.end(), scored.begin(), scored.end());
    const std::vector<MissingRun> missing =
        missingRuns(corpus, systemsOf(scored), tasks.isEmpty() ? corpus.taskNames() : tasks, all);
    console.addJson(missingRunsJson(missing));
    if (!missing.empty() &&
        std::ranges::any_of(arguments.files, [](const QString& path) { return QFileInfo(path).isDir(); }))
        console.say(describeMissingRuns(missing));
}

} // namespace

void scoreCommand(const Arguments& arguments, Console& console)
{
    const Study source = openForCommand(arguments, console);
    const Corpus& corpus = *source.corpus;
    const Job& job = console.job();
    const PlacingChoice choice{arguments.system, tasksCalled(corpus, arguments.tasks)};
    const bool storing = !arguments.study.isEmpty();
    if (storing)
        requireStudyCanHold(arguments.study, corpus);
    const Study known = storing && isStudyFile(arguments.study) ? openSource(arguments.study, {}, job) : source;

    const SubmittedFiles files = readSubmissions(
        corpus, arguments.files,
        [options = submissionOptionsOf(arguments, corpus)](const QString&) { return options; }, job);
    const Placements placements =
        placeSubmissions(corpus, files,
                         {std::vector(files.size(), choice), storing ? known.runs : Runs(), arguments.replace,
                          arguments.areSeeds, known.olderRuns},
                         job);
    // Before printing, which a pipe into `head` can cut short.
    if (const Runs fresh = runsToStore(placements); storing && !fresh.empty()) {
        std::vector<Warning> warnings;
        storeRuns(studyAt(arguments.study, source, job), fresh, job, warnings);
        console.warn(warnings);
    }
    printPlacements(corpus, placements, console);
    printMissingRuns(corpus, known, scoredRuns(placements), choice.tasks, arguments, console);

    RunHistory scored(scoredRuns(placements));
    if (!arguments.where.isEmpty() && !scored.current.empty()) {
        Study filtered = source.path.isEmpty() ? known : source;
        filtered.olderRuns = scored.older;
        scored.current = runsWhere(filtered, scored.current, arguments.where, console);
        for (RunPtr& seed : scored.older) {
            if (const RunPtr narrowed = findRun(scored.current, seed->system, seed->task.name))
                seed = runOn(*seed, narrowed->documents);
        }
    }
    printResults(corpus, scored.current, console, scored.older);
    if (!console.wantsJson() && systemsOf(scored.current).size() > 1)
        console.print(rankingSheet(corpus, {corpus, scored.current, {.older = scored.older}, job},
                                   RankingView::Standings, job));
}

} // namespace ductus
