#include "core/experiment/run.h"

namespace ductus {

QString Run::predictionAt(int position) const
{
    const int label = predicted[position];
    if (label >= 0)
        return classes[label];
    return label == someoneElse ? tr("Someone else") : tr("No answer");
}

RunPtr findRun(const Runs& runs, const QString& system, const QString& task)
{
    const auto found = std::ranges::find_if(
        runs, [&](const RunPtr& run) { return run->system == system && run->task.name == task; });
    return found == runs.end() ? nullptr : *found;
}

QStringList tasksRunBy(const Corpus& corpus, const Runs& runs, const QString& system)
{
    QStringList names = corpus.taskNames();
    names.removeIf([&](const QString& task) { return !findRun(runs, system, task); });
    return names;
}

QStringList systemsOf(const Runs& runs)
{
    QStringList systems;
    for (const RunPtr& run : runs)
        systems.append(run->system);
    systems.removeDuplicates();
    return systems;
}

} // namespace ductus
