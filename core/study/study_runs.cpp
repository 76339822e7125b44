// The changes to a study's runs, systems and published scores that study.h declares.

#include "core/experiment/recipe.h"
#include "core/experiment/revised_runs.h"
#include "core/experiment/run_history.h"
#include "core/study/checksums.h"
#include "core/study/stored_published.h"
#include "core/study/stored_runs.h"
#include "core/study/study_layers.h"
#include "core/study/study_writing.h"

namespace ductus {
namespace {

Runs asMade(const Study& study, Runs runs)
{
    for (RunPtr& run : runs) {
        if (const auto made = study.runsAsMade.find(run); made != study.runsAsMade.end())
            run = made->second;
    }
    return runs;
}

/// `change` may alter what relabelRuns() stores.
Study withRunsRelabelled(Study study, const QString& system, const Job& job,
                         const std::function<void(Run&)>& change)
{
    const Runs before = asMade(study, runsOfSystem(study, system));
    Runs after;
    Runs all = runsAsMade(study);
    for (const RunPtr& run : before) {
        Run changed = *run;
        change(changed);
        std::ranges::replace(all, run, after.emplace_back(std::make_shared<const Run>(std::move(changed))));
    }
    writeToStudyFile(study, study_tables::runs, job,
                     [&](const Database& database) { relabelRuns(database, *study.corpus, before, after); });
    return withRuns(std::move(study), all);
}

QString withoutTransductiveMark(QString name)
{
    return name.remove(transductiveMark.trimmed()).simplified();
}

} // namespace

Runs allRunsOf(const Study& study)
{
    Runs all = study.olderRuns;
    all.insert(all.end(), study.runs.begin(), study.runs.end());
    return all;
}

Runs runsAsMade(const Study& study)
{
    // A current run that has no place in this revision lies among the older ones, after those that it followed.
    return asMade(study, allRunsOf(study));
}

Study withRuns(Study study, const Runs& made)
{
    // Fitting a run again would make its explanations be computed again.
    std::map<RunPtr, RunPtr> fittedAlready;
    for (const auto& [fitted, original] : std::exchange(study.runsAsMade, {}))
        fittedAlready[original] = fitted;
    const auto fit = [&](const RunPtr& run) {
        RunPtr fitted = fittedAlready.contains(run) ? fittedAlready[run] : fittedToRevision(*study.corpus, run);
        if (fitted != run)
            study.runsAsMade[fitted] = run;
        return fitted;
    };
    const RunHistory history(made);
    study.runs.clear();
    study.olderRuns.clear();
    std::ranges::transform(history.older, std::back_inserter(study.olderRuns), fit);
    for (const RunPtr& run : history.current) {
        const RunPtr fitted = fit(run);
        (hasPlaceIn(*study.corpus, *fitted) ? study.runs : study.olderRuns).push_back(fitted);
    }
    return study;
}

Study storeRuns(Study study, const Runs& given, const Job& job, std::vector<Warning>& warnings)
{
    Runs runs = asMade(study, given);
    for (RunPtr& run : runs) {
        if (!run->isHidden)
            continue;
        Run shown = *run;
        shown.isHidden = false;
        run = std::make_shared<const Run>(std::move(shown));
    }
    writeToStudyFile(study, study_tables::runs, job,
                     [&](const Database& database) { writeRuns(database, *study.corpus, runs, job); });
    study = storeWhatWasTagged(std::move(study), runs, job);
    const Runs before = study.runs;
    Runs all = runsAsMade(study);
    all.insert(all.end(), runs.begin(), runs.end());
    study = withRuns(std::move(study), all);
    QMap<QString, QStringList> superseded;
    for (const RunPtr& run : earlierVersions(study.runs, study.olderRuns)) {
        if (std::ranges::find(before, run) != before.end() && !isOfAnotherRevision(*study.corpus, *run))
            superseded[run->system].append(run->task.name);
    }
    for (const auto& [system, tasks] : superseded.asKeyValueRange())
        warnings.push_back(
            {{study.path},
             tr("The runs that %1 had on %2 were made differently, and stay in the study as earlier versions.")
                 .arg(inQuotes(system), listed(tasks))});
    return study;
}

Study deleteRuns(Study study, const Runs& runs, const Job& job)
{
    const Runs made = asMade(study, runs);
    writeToStudyFile(study, study_tables::runs, job,
                     [&](const Database& database) { eraseRuns(database, *study.corpus, made); });
    Runs rest = runsAsMade(study);
    for (const RunPtr& run : made)
        std::erase(rest, run);
    return withRuns(std::move(study), rest);
}

Runs runsOfSystem(const Study& study, const QString& system)
{
    Runs runs = allRunsOf(study);
    const QStringList systems = systemsOf(runs);
    if (!systems.contains(system))
        throw Error({study.path}, tr("The study has no system %1.").arg(inQuotes(system)),
                    suggest(system, systems));
    std::erase_if(runs, [&](const RunPtr& run) { return run->system != system; });
    return runs;
}

QString systemAfterRenaming(const Study& study, const QString& system, const QString& name)
{
    return withoutTransductiveMark(name) +
           (runsOfSystem(study, system)[0]->isTransductive ? transductiveMark : QString());
}

Study renameSystem(Study study, const QString& system, const QString& name, const Job& job)
{
    const QString plain = withoutTransductiveMark(name);
    const auto fullName = [&](const Run& run) { return run.isTransductive ? plain + transductiveMark : plain; };
    const QStringList systems = systemsOf(allRunsOf(study));
    for (const RunPtr& run : runsOfSystem(study, system)) {
        if (plain.isEmpty())
            throw Error(tr("The system needs a name."));
        if (fullName(*run) != system &&
            (systems.contains(fullName(*run)) || builtInRecipeNames().contains(plain)))
            throw Error(tr("%1 is the name of another system or of a built-in recipe.").arg(inQuotes(plain)),
                        tr("Give it another name."));
    }
    // The recipe follows, so that training it again adds to this system.
    return withRunsRelabelled(std::move(study), system, job, [&](Run& run) {
        run.system = fullName(run);
        run.recipe = withRecipeName(run.recipe, plain);
        run.sourceRecipe = withRecipeName(run.sourceRecipe, plain);
    });
}

Study setSystemHidden(Study study, const QString& system, bool isHidden, const Job& job)
{
    return withRunsRelabelled(std::move(study), system, job, [&](Run& run) { run.isHidden = isHidden; });
}

RunPtr runWithKey(const Study& study, const QString& key)
{
    Runs found = allRunsOf(study);
    std::erase_if(found, [&](const RunPtr& run) { return !keyOf(*run).startsWith(key); });
    if (found.size() != 1)
        throw Error({study.path}, found.empty()
                                      ? tr("No run has the key %1.").arg(inQuotes(key))
                                      : tr("Several runs have keys that begin with %1.").arg(inQuotes(key)));
    return found[0];
}

Study storePublished(Study study, const PublishedScores& scores, const Job& job, std::vector<Warning>& warnings)
{
    writeToStudyFile(study, study_tables::published, job,
                     [&](const Database& database) { writePublished(database, scores); });
    PublishedScores replaced;
    for (const PublishedScore& score : scores) {
        const auto earlier = std::ranges::find_if(study.published, [&](const PublishedScore& other) {
            return other.system == score.system && other.task == score.task;
        });
        if (earlier != study.published.end()) {
            if (earlier->place.file != score.place.file)
                replaced.push_back(*earlier);
            study.published.erase(earlier);
        }
        study.published.push_back(score);
    }
    if (!replaced.empty()) {
        warnings.push_back(
            {{scores[0].place.file},
             tr("These scores replace %1 of the same system and task from %2.")
                 .arg(counted(sizeOf(replaced), "%n row", "%n rows"), listed(sourcesOf(replaced)))});
    }
    return study;
}

Study deletePublished(Study study, const QString& source, const Job& job)
{
    if (const QStringList sources = sourcesOf(study.published); !sources.contains(source))
        throw Error({study.path}, tr("No scores are quoted from %1.").arg(inQuotes(source)),
                    suggest(source, sources));
    writeToStudyFile(study, study_tables::published, job, [&](const Database& database) {
        database.run("DELETE FROM quoted WHERE file = ?", {source});
    });
    std::erase_if(study.published, [&](const PublishedScore& score) { return score.place.file == source; });
    return study;
}

} // namespace ductus
