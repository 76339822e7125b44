#include "core/experiment/run_history.h"

namespace ductus {
namespace {

bool differsOnlyInSeed(const Run& one, const Run& other)
{
    return one.system == other.system && one.task.name == other.task.name && one.hasSeed() && other.hasSeed() &&
           !one.isHidden && !other.isHidden && one.recipe == other.recipe &&
           one.corpusHash == other.corpusHash && one.task.folds == other.task.folds;
}

} // namespace

void addRuns(Runs& current, Runs& older, const Runs& added)
{
    for (const RunPtr& run : added) {
        if (run->isHidden) {
            older.push_back(run);
            continue;
        }
        if (const RunPtr before = findRun(current, run->system, run->task.name)) {
            std::erase(current, before);
            older.push_back(before);
        }
        std::erase_if(older, [&](const RunPtr& other) {
            return other->system == run->system && other->seed == run->seed &&
                   other->predicted == run->predicted && keyOf(*other) == keyOf(*run);
        });
        current.push_back(run);
    }
}

Runs seedsOf(const RunPtr& run, const Runs& older)
{
    Runs seeds{run};
    for (const RunPtr& other : Runs(older.rbegin(), older.rend())) {
        const auto hasItsSeed = [&](const RunPtr& taken) { return taken->seed == other->seed; };
        if (differsOnlyInSeed(*other, *run) && std::ranges::none_of(seeds, hasItsSeed))
            seeds.push_back(other);
    }
    std::ranges::sort(seeds, {}, [](const RunPtr& each) { return each->seed; });
    return seeds;
}

Runs earlierVersions(const Runs& current, const Runs& older)
{
    Runs versions = older;
    std::erase_if(versions, [](const RunPtr& run) { return run->isHidden; });
    for (const RunPtr& run : current) {
        for (const RunPtr& seed : seedsOf(run, older))
            std::erase(versions, seed);
    }
    return versions;
}

} // namespace ductus
