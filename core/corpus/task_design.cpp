#include "core/corpus/task_design.h"

#include "core/base/random.h"

namespace ductus {
namespace {

/// Whether some fold trains on a relative of a document that it tests.
bool leaksWithinFolds(const Groups& groups, const Task& task)
{
    return std::ranges::any_of(
        task.folds, [&](const Fold& fold) { return !groups.relativesOf(fold.training, fold.test).empty(); });
}

bool testsAValidationSet(const Corpus& corpus, const Task& task)
{
    const Selection test = labelled(corpus, task.test());
    return !test.empty() && (task.name.contains("valid", Qt::CaseInsensitive) ||
                             std::ranges::find(corpus.tasks, test, &Task::validation) != corpus.tasks.end());
}

/// The task's training documents, tested on those of its genre; nothing if the genre has none.
std::vector<Fold> crossGenreDevelopmentFolds(const Corpus& corpus, const Task& task)
{
    for (const Task& other : corpus.tasks) {
        if (other.setting == Setting::InGenre && other.genre == task.genre)
            return {{task.training(), other.training()}};
    }
    return {};
}

} // namespace

Selection labelled(const Corpus& corpus, const Selection& documents)
{
    const Column& classes = corpus.classes();
    return where(documents, [&](int document) { return classes.has(document); });
}

std::vector<Task> genreTasks(const Corpus& corpus, const Selection& training, const Selection& test)
{
    const Column& genres = corpus.column(attribute::genre);
    const Selection usable = labelled(corpus, training);
    const std::vector<Selection> trainingByGenre = genres.split(usable);
    const std::vector<Selection> testByGenre = genres.split(test);

    std::vector<Task> tasks;
    for (const Setting setting : {Setting::InGenre, Setting::CrossGenre}) {
        const bool inGenre = setting == Setting::InGenre;
        for (int genre = 0; genre < genres.values.size(); ++genre) {
            Fold fold{inGenre ? trainingByGenre[genre] : without(usable, trainingByGenre[genre]),
                      testByGenre[genre]};
            if (fold.training.empty() || fold.test.empty())
                continue;
            tasks.push_back({.name = (inGenre ? "in-" : "cross-") + genres.values[genre],
                             .target = corpus.target,
                             .setting = setting,
                             .genre = genres.values[genre],
                             .folds = {std::move(fold)},
                             .background = inGenre ? without(usable, trainingByGenre[genre]) : Selection()});
        }
    }
    return tasks;
}

Selection unrelatedTo(const Corpus& corpus, const Selection& documents, const Selection& others)
{
    return corpus.groups.areIgnored ? documents
                                    : without(documents, corpus.groups.relativesOf(documents, others));
}

bool hasGivenSplit(const Corpus& corpus, const Task& task)
{
    const Column& sets = corpus.column(attribute::set);
    if (task.folds.size() != 1)
        return false;
    const QStringList tested = sets.valuesIn(task.folds[0].test);
    return std::ranges::none_of(sets.valuesIn(task.folds[0].training),
                                [&](const QString& set) { return tested.contains(set); });
}

Task withGroupsApart(const Corpus& corpus, Task task)
{
    const Selection test = task.test();
    const bool isScored = labelled(corpus, test) == test;
    if (corpus.groups.areIgnored || task.folds.empty() || !isScored || hasGivenSplit(corpus, task) ||
        !leaksWithinFolds(corpus.groups, task))
        return task;
    const Selection training = task.training();
    if (task.folds.size() == 1) {
        // A few strays can simply go. Where the same people wrote on both sides, only folds leave enough to
        // train on.
        const Selection rest = unrelatedTo(corpus, training, test);
        if (5 * rest.size() >= 4 * training.size()) {
            task.folds[0].training = rest;
            return task;
        }
    }
    task.folds = crossValidationFolds(corpus, corpus.column(task.target), test);
    for (Fold& fold : task.folds)
        fold.training = unrelatedTo(corpus, without(training, fold.test), fold.test);
    return task;
}

std::vector<Fold> crossValidationFolds(const Corpus& corpus, const Column& target, const Selection& documents)
{
    std::vector<std::vector<Selection>> unitsByClass(target.values.size());
    int unitCount = 0;
    for (Selection& unit : corpus.groups.split(documents)) {
        unitsByClass[target.codes[unit[0]]].push_back(std::move(unit));
        ++unitCount;
    }
    if (unitCount < 2)
        return {};

    std::vector<Fold> folds(std::min(5, unitCount));
    const std::vector<int> foldNumbers = indices(sizeOf(folds));
    Random random(defaultSeed);
    for (std::vector<Selection>& units : unitsByClass) {
        random.shuffle(units);
        std::ranges::stable_sort(units, std::greater(), &Selection::size);
        std::vector<std::size_t> ofClass(folds.size());
        for (const Selection& unit : units) {
            const int emptiest = std::ranges::min(
                foldNumbers, {}, [&](int fold) { return std::pair(ofClass[fold], folds[fold].test.size()); });
            ofClass[emptiest] += unit.size();
            std::ranges::copy(unit, std::back_inserter(folds[emptiest].test));
        }
    }
    for (Fold& fold : folds) {
        std::ranges::sort(fold.test);
        fold.training = unrelatedTo(corpus, without(documents, fold.test), fold.test);
    }
    return folds;
}

void addCrossValidationIfNoTask(Corpus& corpus, const Selection& leftOut)
{
    if (!corpus.tasks.empty() || corpus.classes().values.size() < 2)
        return;
    std::vector<Fold> folds =
        crossValidationFolds(corpus, corpus.classes(), without(labelled(corpus, corpus.all()), leftOut));
    if (!folds.empty())
        corpus.tasks.push_back({.name = crossValidationTask,
                                .target = corpus.target,
                                .setting = Setting::CrossValidation,
                                .folds = std::move(folds)});
}

Corpus developmentCorpus(Corpus corpus)
{
    std::vector<Task> tasks;
    for (Task task : corpus.tasks) {
        if (!task.validation.empty() && task.genre.isEmpty())
            continue;
        if (!task.validation.empty())
            task.folds = {{task.training(), std::exchange(task.validation, {})}};
        else if (task.setting == Setting::CrossGenre)
            task.folds = crossGenreDevelopmentFolds(corpus, task);
        else if (task.setting != Setting::CrossValidation && !testsAValidationSet(corpus, task))
            task.folds = task.kind == TaskKind::Closed
                             ? crossValidationFolds(corpus, corpus.column(task.target), task.training())
                             : std::vector<Fold>();
        if (!task.folds.empty())
            task = withGroupsApart(corpus, std::move(task));
        if (!task.folds.empty())
            tasks.push_back(std::move(task));
    }
    corpus.tasks = std::move(tasks);
    return corpus;
}

} // namespace ductus
