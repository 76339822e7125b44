#include "core/report/results/run_history_tables.h"

#include "core/base/wording.h"
#include "core/experiment/run_history.h"
#include "core/report/blocks/json.h"

#include <QJsonArray>

namespace ductus {
namespace {

QString shortKeyOf(const Run& run)
{
    return keyOf(run).left(10);
}

/// 0 if it is current, 1 for another seed, 2 for an earlier version, 3 if it is hidden.
int stateOfRun(const RunPtr& run, const Runs& current, const Runs& versions)
{
    if (run->isHidden)
        return 3;
    if (std::ranges::find(current, run) != current.end())
        return 0;
    return std::ranges::find(versions, run) == versions.end() ? 1 : 2;
}

Link linkToKeptRun(const Result& result)
{
    Link link = linkTo(result, result.run->system, result.run->documents);
    link.run = result.run;
    return link;
}

} // namespace

Runs inHistoryOrder(const Runs& current, const Runs& older)
{
    Runs all;
    for (const RunPtr& run : current) {
        all.push_back(run);
        std::copy_if(older.rbegin(), older.rend(), std::back_inserter(all), [&](const RunPtr& other) {
            return !other->isHidden && other->system == run->system && other->task.name == run->task.name;
        });
    }
    // An edit of the corpus can leave a system without a current run on a task.
    std::ranges::copy_if(older, std::back_inserter(all), [&](const RunPtr& run) {
        return run->isHidden || !findRun(current, run->system, run->task.name);
    });
    return all;
}

Table runHistoryTable(const Corpus& corpus, const Runs& current, const Runs& older)
{
    Table table{"runs",
                tr("All runs"),
                tr("Pages show the current run of each system and task. Rankings and comparisons take the mean "
                   "over its seeds."),
                {{tr("Key"), tr("Names the run on the command line")},
                 {tr("System")},
                 {tr("Task")},
                 {tr("Seed")},
                 {tr("State")},
                 {tr("Accuracy")},
                 {tr("Macro F1")}}};
    const Runs versions = earlierVersions(current, older);
    const QStringList states{tr("current"), tr("another seed"), tr("earlier version"), tr("hidden")};
    for (const RunPtr& run : inHistoryOrder(current, older)) {
        const Result result = evaluate(corpus, run);
        table.rows.push_back({{textCell(shortKeyOf(*run)), textCell(run->system), textCell(run->task.name),
                               textCell(!run->hasSeed() ? "–" : QString::number(run->seed)),
                               textCell(states[stateOfRun(run, current, versions)]),
                               shareCell(result.scores.accuracy.value), shareCell(result.scores.macro.f1)},
                              linkToKeptRun(result)});
    }
    return table;
}

QJsonObject runHistoryJson(const Corpus& corpus, const Runs& current, const Runs& older)
{
    const Runs versions = earlierVersions(current, older);
    const QStringList states{"current", "other-seed", "earlier-version", "hidden"};
    QJsonArray runs;
    for (const RunPtr& run : inHistoryOrder(current, older)) {
        const Scores scores = evaluate(corpus, run).scores;
        runs.append(QJsonObject{{"key", shortKeyOf(*run)},
                                {"system", run->system},
                                {"task", run->task.name},
                                {"seed", jsonNumber(!run->hasSeed() ? undefined : double(run->seed))},
                                {"state", states[stateOfRun(run, current, versions)]},
                                {"accuracy", jsonNumber(scores.accuracy.value)},
                                {"macro_f1", jsonNumber(scores.macro.f1)}});
    }
    return {{"runs", runs}};
}

} // namespace ductus
