#include "core/formats/predictions/submission_task.h"

#include "core/base/wording.h"
#include "core/experiment/recipe.h"
#include "core/formats/predictions/submission_checks.h"
#include "core/formats/predictions/submission_run.h"

namespace ductus {
namespace {

QStringList commonTasks(QStringList tasks, const QStringList& others)
{
    tasks.removeIf([&](const QString& task) { return !others.contains(task); });
    return tasks;
}

QString testSetTitles(const Corpus& corpus, const QStringList& tasks)
{
    QStringList titles;
    for (const QString& task : tasks)
        titles.append(testSetTitle(corpus.task(task)));
    titles.removeDuplicates();
    return titles.join(tr(" or "));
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
            sizes.append(testSetTitle(corpus.task(each.tasks[0])) + " (" + formatCount(each.documents) + ')');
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
                .arg(testSetTitle(corpus.task(fit.tasks[0])), counted(fit.unknown, "%n id is", "%n ids are"),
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
        const QString meant = name.tasks.isEmpty() ? name.testSet : testSetTitle(corpus.task(name.tasks[0]));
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

} // namespace

const SubmissionFit& fitFor(const SubmittedFile& file, const QString& task)
{
    return *std::ranges::find_if(file.fits, [&](const SubmissionFit& fit) { return fit.tasks.contains(task); });
}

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

} // namespace ductus
