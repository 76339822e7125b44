#include "core/experiment/result.h"

#include "core/experiment/fitting.h"

namespace ductus {

namespace {

/// Puts one label in place of all those that the run does not know, and leaves the averages as they are.
void poolOutsiders(Result& result)
{
    result.outsider = sizeOf(result.run->classes);
    for (int label = result.outsider; label < result.labels.size(); ++label)
        result.outsideAuthors[result.labels[label]] = result.scores.classes[label];
    result.labels = result.run->classes + QStringList{outsiderClass};
    result.trainingSizes.resize(result.outsider);
    result.trainingSizes.push_back(0);
    for (int& label : result.truth)
        label = std::min(label, result.outsider);
    std::vector<int> answers = indices(sizeOf(result.run->documents));
    for (int& position : answers)
        position = result.answerAt(position);
    result.scores.classes = score(result.truth, answers, sizeOf(result.labels), result.groups).classes;
}

} // namespace

bool isRightAbout(const Run& run, int position, const QString& truth)
{
    const bool verifies = run.task.kind == TaskKind::Verification;
    if (run.rejects(position))
        return verifies ? truth != run.classes[0]
                        : run.task.kind == TaskKind::Open && !run.classes.contains(truth);
    return run.predicted[position] >= 0 && run.classes[run.predicted[position]] == truth;
}

Selection Result::predictedAs(int label) const
{
    return documentsWhere([&](int position) { return answerAt(position) == label; });
}

Selection Result::belongingTo(int label) const
{
    return documentsWhere([&](int position) { return hasGold() && truth[position] == label; });
}

Selection Result::errors() const
{
    return documentsWhere([&](int position) { return hasGold() && !isCorrect(position); });
}

Selection Result::rightlyRejected() const
{
    return task().kind == TaskKind::Open ? intersected(belongingTo(outsider), predictedAs(outsider))
                                         : Selection();
}

Estimate Result::share(const Selection& part, const Selection& whole) const
{
    GroupedShare share;
    for (const int document : whole)
        share.add(groups[positionIn(run->documents, document)], positionIn(part, document) >= 0);
    return share.estimate();
}

PairedDesign pairedDesignOf(const Corpus& corpus, const std::vector<Selection>& strata)
{
    std::vector<std::vector<int>> groups = strata;
    for (std::vector<int>& stratum : groups)
        std::ranges::transform(stratum, stratum.begin(),
                               [&](int document) { return corpus.groups.of(document); });
    return PairedDesign(std::move(groups));
}

std::vector<int> differencesOn(const Selection& documents, const Selection& first, const Selection& second)
{
    std::vector<int> differences(documents.size());
    for (const int document : first)
        ++differences[positionIn(documents, document)];
    for (const int document : second)
        --differences[positionIn(documents, document)];
    return differences;
}

Result evaluate(const Corpus& corpus, const RunPtr& run)
{
    const Column& target = corpus.column(run->task.target);
    Result result{.run = run, .labels = run->classes, .groups = corpus.groups.among(run->documents)};
    const bool hasGold =
        std::ranges::all_of(run->documents, [&](int document) { return target.has(document); });
    const bool verifies = run->task.kind == TaskKind::Verification;
    if (hasGold) {
        if (!verifies)
            result.labels += target.valuesIn(run->documents);
        result.labels.removeDuplicates();
        result.truth = labelsAmong(result.labels, corpus, run->task, run->documents);
    }
    result.trainingSizes.resize(result.labels.size());
    for (const int label : labelsAmong(result.labels, corpus, run->task, run->task.training())) {
        if (label >= 0)
            ++result.trainingSizes[label];
    }
    result.scores =
        score(result.truth, run->predicted, sizeOf(result.labels), result.groups,
              corpus.conventions.scoring == Scoring::Pan2011 ? Unpredicted::Skip : Unpredicted::CountAsZero);
    if (const auto unknown = int(result.labels.indexOf(unknownAuthor)); unknown >= run->classes.size())
        leaveOutOfMeans(result.scores, unknown);
    if (verifies && result.hasGold())
        scoreFirstClassOnly(result.scores);
    if (verifies)
        result.outsider = 1;
    else if (run->task.kind == TaskKind::Open)
        poolOutsiders(result);
    return result;
}

Results evaluateSystem(const Corpus& corpus, const Runs& runs, const QString& system)
{
    Results results;
    for (const Task& task : corpus.tasks) {
        if (const RunPtr run = findRun(runs, system, task.name))
            results.push_back(evaluate(corpus, run));
    }
    return results;
}

double meanOverProblems(const Corpus& corpus, const Results& results)
{
    double sum = 0;
    for (const Result& result : results)
        sum += result.scores.macro.f1;
    return results.size() == corpus.tasks.size() ? ratio(sum, sizeOf(results)) : undefined;
}

std::vector<GenreMean> genreMeans(const Corpus& corpus, const Results& results)
{
    std::vector<GenreMean> means;
    for (const Setting setting : {Setting::InGenre, Setting::CrossGenre}) {
        double sum = 0;
        int genres = 0;
        for (const Result& result : results) {
            if (result.task().setting == setting) {
                sum += result.scores.accuracy.value;
                ++genres;
            }
        }
        const bool complete = genres == std::ranges::count(corpus.tasks, setting, &Task::setting);
        if (genres > 0)
            means.push_back({setting, complete ? sum / genres : undefined, genres});
    }
    return means;
}

} // namespace ductus
