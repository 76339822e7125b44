#include "core/formats/predictions/submission_placing.h"

#include "core/base/wording.h"
#include "core/experiment/run_history.h"
#include "core/formats/predictions/submission_checks.h"
#include "core/formats/predictions/submission_run.h"
#include "core/formats/predictions/submission_spans.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace ductus {
namespace {

QStringList commonTasks(QStringList tasks, const QStringList& others)
{
    tasks.removeIf([&](const QString& task) { return !others.contains(task); });
    return tasks;
}

QString testSetTitle(const Corpus& corpus, const QString& taskName)
{
    const Task& task = corpus.task(taskName);
    return task.genre.isEmpty() ? task.name : task.genre;
}

QString testSetTitles(const Corpus& corpus, const QStringList& tasks)
{
    QStringList titles;
    for (const QString& task : tasks)
        titles.append(testSetTitle(corpus, task));
    titles.removeDuplicates();
    return titles.join(tr(" or "));
}

const SubmissionFit& fitFor(const SubmittedFile& file, const QString& task)
{
    return *std::ranges::find_if(file.fits, [&](const SubmissionFit& fit) { return fit.tasks.contains(task); });
}

/// The set with the most ids in common; among equals, one that the name gives.
const SubmissionFit& nearestFit(const SubmittedFile& file)
{
    return *std::ranges::max_element(file.fits, {}, [&](const SubmissionFit& fit) {
        return std::tuple(fit.overlap(), fit.isByOwnIds, !commonTasks(fit.tasks, file.name.tasks).isEmpty());
    });
}

QStringList fittingTasks(const SubmittedFile& file, const PlacingChoice& choice)
{
    const SubmissionFit& nearest = nearestFit(file);
    QStringList tasks;
    for (const SubmissionFit& fit : file.fits) {
        // Rows that count off a whole set may still be the ids of a part of another.
        const bool isOutdone = nearest.isExact() && !fit.isExact() && (nearest.isByOwnIds || !fit.isByOwnIds);
        if (!fit.fits() || isOutdone || (nearest.isExact() && nearest.isByOwnIds && !fit.isByOwnIds))
            continue;
        // A small set's ids with a stray one may all occur in a large set, by chance.
        const bool isByChance = !nearest.fits() && fit.overlap() < nearest.overlap() &&
                                commonTasks(fit.tasks, file.name.tasks + choice.tasks).isEmpty();
        if (!isByChance)
            tasks += fit.tasks;
    }
    return tasks;
}

Error unknownIdsError(const Corpus& corpus, const SubmittedFile& file, const SubmissionFit& fit)
{
    const std::vector<Submission::Row>& rows = file.submission.rows;
    if (fit.alignment == Alignment::InOrder) {
        QStringList sizes;
        for (const SubmissionFit& each : file.fits)
            sizes.append(testSetTitle(corpus, each.tasks[0]) + " (" + formatCount(each.documents) + ')');
        return {{file.path, 1},
                tr("The file has %1 and no ids, which fits no test set: %2.")
                    .arg(counted(sizeOf(rows), "%n answer", "%n answers"), listed(sizes)),
                tr("Give one answer for each test document, or put its id before each.")};
    }
    const Submission::Row& first = rows[std::ranges::find(fit.positions, -1) - fit.positions.begin()];
    const QString remedy = fit.covered == 0 || 2 * fit.unknown > sizeOf(rows)
                               ? tr("Give the documents' own ids, or their keys where ids repeat, or number a "
                                    "whole test set; and check that this is the right corpus.")
                               : tr("Correct or remove those rows.");
    if (nearestFit(file).covered == 0)
        return {{file.path, first.line},
                tr("The ids, such as %1, are unknown: no test document has one.").arg(inQuotes(first.id)),
                remedy};
    return {{file.path, first.line},
            tr("The file does not fit %1: %2 unknown there, of %3 in all. The first is %4.")
                .arg(testSetTitle(corpus, fit.tasks[0]), counted(fit.unknown, "%n id is", "%n ids are"),
                     formatCount(sizeOf(rows)), inQuotes(first.id)),
            remedy};
}

/// Narrows the candidates by the file's name, and says where that disagrees with them.
void applyName(Placement& placement, const Corpus& corpus, const SubmissionName& name)
{
    const QStringList inSet = commonTasks(placement.candidates, name.tasks);
    if (!inSet.isEmpty()) {
        placement.candidates = inSet;
    } else if (!name.testSet.isEmpty()) {
        const QString meant = name.tasks.isEmpty() ? name.testSet : testSetTitle(corpus, name.tasks[0]);
        const QString said = meant == name.testSet ? meant : tr("%1 (%2)").arg(name.testSet, meant);
        const bool idsDisagree = commonTasks(placement.fitting, name.tasks).isEmpty();
        placement.warnings.push_back({{placement.path},
                                      idsDisagree
                                          ? tr("The name says %1, but the ids are those of %2.")
                                                .arg(said, testSetTitles(corpus, placement.fitting))
                                          : tr("The name says %1, but %2 was chosen.")
                                                .arg(said, testSetTitles(corpus, placement.candidates))});
    }
    QStringList inSetting = placement.candidates;
    inSetting.removeIf([&](const QString& task) { return corpus.task(task).setting != name.setting; });
    if (!inSetting.isEmpty())
        placement.candidates = inSetting;
    else if (name.setting && placement.candidates.size() == 1)
        placement.warnings.push_back(
            {{placement.path},
             tr("The name says %1, but the task is %2.").arg(nameOf(*name.setting), placement.candidates[0])});
}

/// For the parts of a file, a pattern that settles them all.
QString exampleOfTasks(const Corpus& corpus, const Placement& placement)
{
    const QString& first = placement.candidates[0];
    return placement.part.isEmpty() || corpus.task(first).genre.isEmpty() ? first
                                                                          : first.section('-', 0, 0) + "-*";
}

/// Throws Error unless the file is for just one task.
void chooseTask(Placement& placement, const Corpus& corpus, const SubmittedFile& file,
                const PlacingChoice& choice)
{
    placement.fitting = fittingTasks(file, choice);
    if (placement.fitting.isEmpty())
        throw unknownIdsError(corpus, file, nearestFit(file));
    placement.candidates =
        choice.tasks.isEmpty() ? placement.fitting : commonTasks(placement.fitting, choice.tasks);
    if (placement.candidates.isEmpty()) {
        throw Error({file.path},
                    tr("The file does not fit %1: its ids are those of %2.")
                        .arg(listed(choice.tasks), testSetTitles(corpus, placement.fitting)),
                    tr("Choose among %1.").arg(listed(placement.fitting)));
    }
    applyName(placement, corpus, file.name);
    if (placement.candidates.size() > 1) {
        placement.status = Placement::Ambiguous;
        throw Error({file.path},
                    tr("The rows fit %1, and the name does not say which is meant.")
                        .arg(listed(placement.candidates, 20)),
                    tr("Choose its task."), {ReadingOption::Task, exampleOfTasks(corpus, placement)});
    }
    const SubmissionFit& fit = fitFor(file, placement.candidates[0]);
    // A few wrong ids, such as row numbers, may all occur in a large set by chance.
    const bool overrulesName = choice.tasks.isEmpty() && !file.name.tasks.isEmpty() &&
                               !file.name.tasks.contains(placement.candidates[0]);
    if (overrulesName && 2 * fit.covered < fit.documents) {
        placement.status = Placement::Ambiguous;
        throw Error(
            {file.path},
            tr("The ids do not fit the set in the name, and cover only %1 of the %2 of %3.")
                .arg(formatCount(fit.covered), countedDocuments(fit.documents), placement.candidates[0]),
            tr("Check the ids, or confirm its task."), {ReadingOption::Task, placement.candidates[0]});
    }

    placement.task = placement.candidates[0];
    placement.covered = fit.covered;
    placement.documents = fit.documents;
}

void refuse(Placement& placement, Placement::Status status, const Error& fault)
{
    placement.status = status;
    placement.faults.push_back(fault);
    placement.error = placement.faults[0];
    placement.run = nullptr;
}

/// Finds all of a file's faults, so it goes on with the nearest task where none fits.
void placeFile(Placement& placement, const Corpus& corpus, const SubmittedFile& file,
               const PlacingChoice& choice)
{
    const Submission& submission = file.submission;
    std::vector<Error>& faults = placement.faults = submission.faults;
    try {
        if (!submission.rows.empty() || faults.empty())
            chooseTask(placement, corpus, file, choice);
    } catch (const Error& error) {
        faults.push_back(error);
    }
    const Task& task = corpus.task(placement.candidates.value(0, nearestFit(file).tasks[0]));
    const SubmissionFit& fit = fitFor(file, task.name);
    const Selection documents = task.test();
    placement.alignment = fit.alignment;
    for (const int position : fit.positions)
        placement.joined.push_back(position < 0 ? -1 : documents[position]);
    std::vector<Warning> warnings;
    Run run = submission.hasOnlySpans ? Run() : submittedRun(corpus, task, submission, fit, warnings, faults);
    if (fit.fits())
        checkJoin(corpus, task, submission, fit, warnings, faults);
    if (!faults.empty()) {
        const auto isQuestion = [](const Error& fault) {
            return fault.hint().option >= ReadingOption::Classes;
        };
        std::ranges::stable_sort(faults, {}, isQuestion);
        placement.status = isQuestion(faults[0]) ? Placement::Ambiguous : Placement::Refused;
        placement.error = faults[0];
        return;
    }
    std::ranges::copy(warnings, std::back_inserter(placement.warnings));
    placement.status = Placement::Scored;
    run.system = placement.system;
    run.isTransductive = isNamedTransductive(run.system);
    if (!submission.hasOnlySpans)
        placement.run = std::make_shared<const Run>(std::move(run));
}

bool giveSameAnswers(const Run& one, const Run& other)
{
    return one.predicted == other.predicted && one.documents == other.documents && one.classes == other.classes;
}

void flagCopies(Placements& placements, const SubmittedFiles& files)
{
    for (std::size_t later = 0; later < files.size(); ++later) {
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
    flagCopies(placements, files);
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
