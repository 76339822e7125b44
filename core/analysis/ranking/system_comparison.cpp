#include "core/analysis/ranking/system_comparison.h"

#include "core/corpus/task_design.h"
#include "core/experiment/runner.h"
#include "core/metrics/significance.h"

#include <QSet>

namespace ductus {
namespace {

SystemComparison::Row comparedOn(const MeasuredSystems& measured,
                                 const std::vector<std::vector<SeedResults>>& sides,
                                 const std::vector<int>& tasks)
{
    const auto [difference, p] = measured.difference(1, 0, tasks);
    SystemComparison::Row row{.before = {measured.estimate(0, tasks), measured.mean(0, tasks)},
                              .after = {measured.estimate(1, tasks), measured.mean(1, tasks)},
                              .difference = difference,
                              .p = p};
    for (const int task : tasks) {
        const Run& run = *sides[0][task][0].run;
        const Selection before = rightInMostSeeds(sides[0][task]);
        const Selection after = rightInMostSeeds(sides[1][task]);
        row.tasks.append(run.task.name);
        row.documents = united(row.documents, run.documents);
        row.fixed = united(row.fixed, without(after, before));
        row.broken = united(row.broken, without(before, after));
    }
    return row;
}

/// Verification is scored on another scale, and so stays out of a mean over other kinds.
QString meanThatCovers(const Task& task)
{
    if (task.setting == Setting::InGenre || task.setting == Setting::CrossGenre)
        return nameOf(task.setting);
    return task.kind == TaskKind::Verification ? "verification" : "all";
}

const Task* developmentTaskFor(const Corpus& development, const Task& task)
{
    const auto found = std::ranges::find_if(development.tasks, [&](const Task& other) {
        return other.name == task.name || (task.genre.isEmpty() && other.test() == task.validation);
    });
    return found == development.tasks.end() || found->test() == task.test() ? nullptr : &*found;
}

} // namespace

bool SystemComparison::Row::isSignificant() const
{
    return p < significanceLevel && (difference.excludes(0) || !isDefined(difference.low));
}

std::vector<SystemComparison::Row> SystemComparison::summary() const
{
    std::vector<Row> rows = means;
    std::ranges::copy_if(tasks, std::back_inserter(rows), [&](const Row& task) {
        return std::ranges::none_of(means, [&](const Row& mean) { return mean.tasks.contains(task.name); });
    });
    return rows;
}

SystemComparison compareSystems(const Corpus& corpus, const Runs& runs, const Runs& older,
                                const QString& before, const QString& after, ScoreMeasure measure,
                                const Job& job)
{
    SystemComparison comparison{before, after, measure};
    std::vector<std::vector<SeedResults>> sides(2);
    QMap<QString, std::vector<int>> byMean;
    for (const Task& task : corpus.tasks) {
        const RunPtr one = findRun(runs, before, task.name);
        const RunPtr other = findRun(runs, after, task.name);
        const SeedResults first = one && other && one->documents == other->documents
                                      ? evaluateSeeds(corpus, one, older)
                                      : SeedResults();
        if (first.empty() || !first[0].hasGold()) {
            if (one || other)
                comparison.unpaired.append(task.name);
            continue;
        }
        byMean[meanThatCovers(task)].push_back(sizeOf(sides[0]));
        sides[0].push_back(first);
        sides[1].push_back(evaluateSeeds(corpus, other, older));
        comparison.results.insert(comparison.results.end(), {first[0], sides[1].back()[0]});
    }
    const MeasuredSystems measured(corpus, sides, measure, job);
    comparison.tasks.resize(sides[0].size());
    job.forEach(sizeOf(comparison.tasks), [&](int task) {
        SystemComparison::Row& row = comparison.tasks[task] = comparedOn(measured, sides, {task});
        row.name = row.tasks[0];
        row.before.run = sides[0][task][0].run;
        row.after.run = sides[1][task][0].run;
    });
    for (const auto& [name, tasks] : byMean.asKeyValueRange()) {
        job.throwIfCancelled();
        if (tasks.size() > 1)
            comparison.means.emplace_back(comparedOn(measured, sides, tasks)).name = name;
    }
    std::ranges::sort(comparison.means, {},
                      [&](const SystemComparison::Row& mean) { return byMean.value(mean.name)[0]; });
    correctByHolm(comparison.tasks, &SystemComparison::Row::p);
    correctByHolm(comparison.means, &SystemComparison::Row::p);
    return comparison;
}

int variantsScored(const Runs& runs, const Runs& older, const QStringList& tasks)
{
    QMap<QString, QSet<QStringList>> byTask;
    for (const Runs* kept : {&runs, &older}) {
        for (const RunPtr& run : *kept) {
            if (tasks.contains(run->task.name))
                byTask[run->task.name].insert({run->system, run->hasSeed() ? run->recipe : keyOf(*run)});
        }
    }
    int most = 0;
    for (const QSet<QStringList>& variants : std::as_const(byTask))
        most = std::max(most, sizeOf(variants));
    return most;
}

Runs developmentRuns(const Corpus& corpus, const Runs& runs, const QString& before, const QString& after,
                     const Job& job)
{
    const Corpus development = developmentCorpus(corpus);
    std::vector<Trial> trials;
    QStringList systems;
    for (const Task& task : corpus.tasks) {
        const Runs pair{findRun(runs, before, task.name), findRun(runs, after, task.name)};
        const Task* own = developmentTaskFor(development, task);
        const auto canRun = [&](const RunPtr& run) {
            return run && !run->recipe.isEmpty() &&
                   whyCannotRun(development, Trial{recipeOf(*run), *own}).isEmpty();
        };
        for (const RunPtr& run : own != nullptr && std::ranges::all_of(pair, canRun) ? pair : Runs()) {
            trials.push_back({recipeOf(*run), *own});
            systems.append(run->system);
        }
    }
    Runs trained = trials.empty() ? Runs() : runTrials(development, trials, {.keepModels = false}, job);
    for (int index = 0; index < sizeOf(trained); ++index) {
        Run named = *trained[index];
        named.system = systems[index];
        trained[index] = std::make_shared<const Run>(std::move(named));
    }
    return trained;
}

BeforeAndAfter beforeAndAfter(const Corpus& corpus, const Runs& runs, const Runs& older,
                              const std::optional<Runs>& development, const QString& before,
                              const QString& after, ScoreMeasure measure, const Job& job)
{
    BeforeAndAfter both{compareSystems(corpus, runs, older, before, after, measure, job)};
    if (development)
        both.development = compareSystems(corpus, *development, {}, before, after, measure, job);
    both.variants = variantsScored(runs, older, both.test.taskNames());
    return both;
}

} // namespace ductus
