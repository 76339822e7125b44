#include "core/experiment/missing_runs.h"

#include "core/experiment/runner.h"

#include <set>

namespace ductus {

std::vector<MissingRun> missingRuns(const Corpus& corpus, const QStringList& systems, const QStringList& tasks,
                                    const Runs& runs)
{
    std::vector<MissingRun> missing;
    QHash<QString, bool> canRun;
    for (const QString& system : systems) {
        std::set<Seed> seeds;
        QHash<QString, std::set<Seed>> seedsOnTask;
        for (const RunPtr& run : runs) {
            if (run->system != system)
                continue;
            std::set<Seed>& own = seedsOnTask[run->task.name];
            if (run->hasSeed()) {
                own.insert(run->seed);
                seeds.insert(run->seed);
            }
        }
        for (const QString& task : tasks) {
            MissingRun gap{system, task};
            std::ranges::set_difference(seeds, seedsOnTask.value(task), std::back_inserter(gap.seeds));
            if (seedsOnTask.contains(task) && gap.seeds.empty())
                continue;
            if (!canRun.contains(task))
                canRun[task] = whyCannotRun(corpus, corpus.task(task)).isEmpty();
            if (canRun[task])
                missing.push_back(std::move(gap));
        }
    }
    return missing;
}

} // namespace ductus
