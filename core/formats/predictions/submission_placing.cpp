#include "core/formats/predictions/submission_placing.h"

#include "core/base/wording.h"
#include "core/experiment/run_history.h"
#include "core/formats/predictions/submission_spans.h"
#include "core/formats/predictions/submission_task.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace ductus {
namespace {

void refuse(Placement& placement, Placement::Status status, const Error& fault)
{
    placement.status = status;
    placement.faults.push_back(fault);
    placement.error = placement.faults[0];
    placement.run = nullptr;
}

bool giveSameAnswers(const Run& one, const Run& other)
{
    return one.predicted == other.predicted && one.documents == other.documents && one.classes == other.classes;
}

void flagCopies(Placements& placements, const SubmittedFiles& files, const Job& job)
{
    for (std::size_t later = 0; later < files.size(); ++later) {
        job.throwIfCancelled();
        Placement& own = placements[later];
        std::optional<Warning> warning;
        for (std::size_t earlier = 0; earlier < later && !files[later].submission.rows.empty(); ++earlier) {
            Placement& other = placements[earlier];
            if (files[earlier].digest == files[later].digest) {
                if (own.identicalTo.isEmpty())
                    warning = {{own.path}, tr("The file is identical to %1.").arg(other.path)};
                own.identicalTo.append(other.path);
                other.identicalTo.append(own.path);
            } else if (!warning && own.run && other.run && giveSameAnswers(*own.run, *other.run)) {
                warning = {{own.path}, tr("The file gives the same answers as %1.").arg(other.path)};
            }
        }
        if (warning)
            own.warnings.push_back(*warning);
    }
}

void withdraw(Placement& placement, const QString& cause, const QString& remedy, ReadingOption option)
{
    refuse(placement, Placement::Taken, {{placement.path}, cause, remedy, {option}});
}

/// Numbers the files of one system and task that name no seed.
void numberSeeds(Placements& placements, const std::vector<int>& rivals)
{
    Seed next = defaultSeed;
    for (const int index : rivals)
        next = std::max(next, placements[index].seed.value_or(0) + 1);
    for (const int index : rivals) {
        if (!placements[index].seed)
            placements[index].seed = next++;
    }
}

bool areDistinctSeeds(const Placements& placements, const std::vector<int>& rivals)
{
    std::set<std::optional<Seed>> seeds;
    for (const int index : rivals)
        seeds.insert(placements[index].seed);
    return seeds.size() == rivals.size() && !seeds.contains(std::nullopt);
}

void giveSeed(Placement& placement)
{
    if (!placement.run || !placement.seed)
        return;
    Run run = *placement.run;
    run.seed = *placement.seed;
    run.isImportedSeed = true;
    placement.run = std::make_shared<const Run>(std::move(run));
}

/// Of files with the same system and task none is scored, unless they are seeds, or just one has the test set
/// in its name.
void refuseRivalFiles(Placements& placements, const SubmittedFiles& files, bool areSeeds)
{
    std::map<std::pair<QString, QString>, std::vector<int>> claims;
    for (int index = 0; index < sizeOf(placements); ++index) {
        if (placements[index].run)
            claims[{placements[index].system, placements[index].task}].push_back(index);
    }
    for (const auto& [place, rivals] : claims) {
        if (areSeeds)
            numberSeeds(placements, rivals);
        if (areDistinctSeeds(placements, rivals))
            continue;
        const auto isWellNamed = [&](int index) {
            return files[index].name.tasks.contains(placements[index].task);
        };
        const bool oneStandsOut = std::ranges::count_if(rivals, isWellNamed) == 1;
        for (const int index : rivals) {
            if (rivals.size() == 1 || (oneStandsOut && isWellNamed(index)))
                continue;
            withdraw(
                placements[index],
                tr("This file and %1 are both %2 on %3.")
                    .arg(files[rivals[index == rivals[0] ? 1 : 0]].path, inQuotes(place.first), place.second),
                tr("Leave one out, give it another system name, or take them as seeds."), ReadingOption::Seeds);
        }
    }
}

/// The study's run that a file would take the place of; null if there is none.
RunPtr storedRunFor(const Placement& placement, const PlacingRequest& request)
{
    const RunPtr current = findRun(request.stored, placement.system, placement.task);
    if (!current || !placement.seed || !current->hasSeed())
        return current;
    const Runs seeds = seedsOf(current, request.older);
    const auto same = std::ranges::find(seeds, *placement.seed, [](const RunPtr& run) { return run->seed; });
    return same != seeds.end() ? *same : current->isImportedSeed ? nullptr : current;
}

/// Gives a file of spans alone to the run of its system and task.
void attachSpans(Placement& placement, const Corpus& corpus, const SubmittedFile& file, Placements& placements,
                 const PlacingRequest& request)
{
    const auto other = std::ranges::find_if(placements, [&](const Placement& each) {
        return each.run && each.system == placement.system && each.task == placement.task &&
               (!placement.seed || each.seed == placement.seed);
    });
    const RunPtr explained = other != placements.end() ? other->run : storedRunFor(placement, request);
    if (!explained || !explained->recipe.isEmpty()) {
        refuse(placement, Placement::Refused,
               {{placement.path},
                tr("The file has spans but no answers, and %1 has no imported predictions for %2.")
                    .arg(inQuotes(placement.system), placement.task),
                tr("Import them with it, under the same system name.")});
        return;
    }
    Run run = *explained;
    std::vector<Error> faults;
    run.attributions =
        attributionsOf(corpus, run, file.submission, fitFor(file, placement.task).positions, faults);
    for (const Error& fault : faults)
        refuse(placement, Placement::Refused, fault);
    if (!faults.empty())
        return;
    placement.run = std::make_shared<const Run>(std::move(run));
    for (Placement& each : placements) {
        if (each.run == explained)
            each.run = placement.run;
    }
}

void holdAgainstStored(Placement& placement, const PlacingRequest& request)
{
    const RunPtr stored = placement.run ? storedRunFor(placement, request) : nullptr;
    if (!stored)
        return;
    // A run that was trained here knows more than the file that was written from it.
    const Run& run = *placement.run;
    const bool isSame =
        giveSameAnswers(*stored, run) &&
        (!stored->recipe.isEmpty() || (stored->scores == run.scores && stored->confidences == run.confidences));
    placement.isStored = isSame && (!stored->recipe.isEmpty() ||
                                    ((run.attributions.empty() || run.attributions == stored->attributions) &&
                                     (!run.isImportedSeed || stored->isImportedSeed)));
    placement.conflictsWithStored = !isSame;
    if (isSame)
        return;
    const QString what = tr("other predictions of %1 on %2").arg(inQuotes(placement.system), placement.task);
    if (request.mayReplace)
        placement.warnings.push_back(
            {{placement.path},
             tr("The file replaces the study's %1, which stay as an earlier version.").arg(what)});
    else
        withdraw(placement, tr("The study has %1.").arg(what),
                 tr("Give the file another system name, or let it replace them."), ReadingOption::Replace);
}

} // namespace

Placements placeSubmissions(const Corpus& corpus, const SubmittedFiles& files, const PlacingRequest& request,
                            const Job& job)
{
    Placements placements(files.size());
    job.forEach(sizeOf(files), [&](int index) {
        const SubmittedFile& file = files[index];
        const PlacingChoice choice = request.choices.empty() ? PlacingChoice() : request.choices[index];
        Placement& placement = placements[index];
        placement = {.path = file.path,
                     .system = choice.system.isEmpty() ? file.name.system : choice.system,
                     .rows = sizeOf(file.submission.rows),
                     .warnings = file.submission.warnings,
                     .part = file.submission.part.title,
                     .seed = file.name.seed,
                     .hasOnlySpans = file.submission.hasOnlySpans};
        if (file.error)
            refuse(placement, Placement::Refused, *file.error);
        else
            placeFile(placement, corpus, file, choice);
    });
    flagCopies(placements, files, job);
    refuseRivalFiles(placements, files, request.areSeeds);
    std::ranges::for_each(placements, giveSeed);
    for (int index = 0; index < sizeOf(files); ++index) {
        if (placements[index].hasOnlySpans && !placements[index].error)
            attachSpans(placements[index], corpus, files[index], placements, request);
    }
    for (Placement& placement : placements)
        holdAgainstStored(placement, request);
    return placements;
}

Runs scoredRuns(const Placements& placements)
{
    Runs runs;
    for (const Placement& placement : placements) {
        if (placement.run && std::ranges::find(runs, placement.run) == runs.end())
            runs.push_back(placement.run);
    }
    std::ranges::stable_sort(runs, std::greater(), [](const RunPtr& run) { return run->seed; });
    return runs;
}

Runs runsToStore(const Placements& placements)
{
    Runs runs = scoredRuns(placements);
    for (const Placement& placement : placements) {
        if (placement.isStored)
            std::erase(runs, placement.run);
    }
    return runs;
}

QStringList tasksCalled(const Corpus& corpus, const QStringList& globs)
{
    QStringList names;
    for (const QString& glob : globs) {
        const QRegularExpression pattern = QRegularExpression::fromWildcard(glob, Qt::CaseInsensitive);
        const qsizetype before = names.size();
        for (const Task& task : corpus.tasks) {
            if (task.name == glob || task.name.contains(pattern) ||
                (!task.genre.isEmpty() && task.genre == glob))
                names.append(task.name);
        }
        if (names.size() == before)
            names.append(corpus.task(glob).name); // Throws, naming the nearest.
    }
    names.removeDuplicates();
    return names;
}

} // namespace ductus
