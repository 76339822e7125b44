#include "core/report/results/runs_sheet.h"

#include "core/analysis/errors/cautions.h"
#include "core/analysis/errors/main_score.h"
#include "core/base/wording.h"
#include "core/corpus/grouping.h"
#include "core/experiment/result.h"
#include "core/experiment/run_history.h"
#include "core/report/results/scores_sheet.h"
#include "core/report/results/seed_blocks.h"
#include "core/report/results/validation_sentence.h"

#include <algorithm>

namespace ductus {
namespace {

MatrixPlot::Cell runCell(const Corpus& corpus, const RunPtr& run, const Runs& older)
{
    if (!run)
        return {0, "–"};
    const SeedResults seeds = evaluateSeeds(corpus, run, older);
    const Result& result = seeds[0];
    Estimate score = mainScoreOf(corpus, result).estimate;
    Link link = allTestedLink(result);
    link.caption.prepend(run->system + " · ");
    QString detail =
        isDefined(score.low) ? formatPercent(score.low, 0) + u'–' + formatPercent(score.high, 0) : QString();
    Exact exact{{score.value, score.low, score.high}};
    if (seeds.size() > 1 && isDefined(score.value)) {
        std::vector<double> values;
        for (const Result& seed : seeds)
            values.push_back(mainScoreOf(corpus, seed).estimate.value);
        score.value = meanOfDefined(values);
        detail = "± " + formatPercent(standardDeviation(values));
        exact.values = {score.value, standardDeviation(values)};
    }
    if (!cautionsOf(corpus, result).empty())
        detail += '*';
    // Half the scale of shades keeps the numbers in ink.
    return {isDefined(score.value) ? score.value / 2 : 0,
            formatPercent(score.value),
            detail,
            std::move(link),
            false,
            exact};
}

/// Each setting's tasks by genre if they fill a grid, or else all tasks in one list.
std::vector<std::vector<const Task*>> taskPanels(const std::vector<const Task*>& tasks)
{
    std::vector<std::vector<const Task*>> panels(2);
    for (const Task* task : tasks)
        panels[int(task->setting == Setting::CrossGenre)].push_back(task);
    const bool isGrid = std::ranges::none_of(tasks, &QString::isEmpty, &Task::genre) &&
                        std::ranges::equal(panels[0], panels[1], {}, &Task::genre, &Task::genre);
    return isGrid ? panels : std::vector<std::vector<const Task*>>{tasks};
}

Figure runsFigure(const Corpus& corpus, const Runs& runs, const Runs& older)
{
    std::vector<const Task*> tasks;
    QStringList measures;
    for (const Task& task : corpus.tasks) {
        const auto run = std::ranges::find(runs, task.name, [](const RunPtr& each) { return each->task.name; });
        if (run != runs.end()) {
            tasks.push_back(&task);
            const QString measure = mainScoreOf(corpus, evaluate(corpus, *run)).name;
            const QStringList kinds{tr("%1 in closed tasks"), tr("%1 with outsiders"),
                                    tr("%1 in verification")};
            const bool isOfOneKind =
                std::ranges::count(corpus.tasks, task.kind, &Task::kind) == sizeOf(corpus.tasks);
            measures.append(isOfOneKind ? measure : kinds[int(task.kind)].arg(measure));
        }
    }
    measures.removeDuplicates();

    std::ranges::stable_sort(tasks, {}, [](const Task* task) { return displayRankOf(*task); });
    const auto panels = taskPanels(tasks);
    MatrixPlot plot{.gridColumns = {}, .isDense = true, .unit = "%"};
    const QStringList systems = displayNames().systems.sorted(systemsOf(runs));
    std::ranges::transform(systems, std::back_inserter(plot.rows), shownSystem);
    for (const Task* task : panels[0])
        plot.columns.append(panels.size() > 1 ? shownGenre(task->genre) : taskTitle(*task));
    for (const std::vector<const Task*>& ofPanel : panels) {
        MatrixPlot::Panel panel{0, sizeOf(plot.gridColumns)};
        plot.gridColumns.append(panels.size() > 1 ? settingTitle(ofPanel[0]->setting) : QString());
        for (const QString& system : systems) {
            for (const Task* task : ofPanel)
                panel.cells.push_back(runCell(corpus, findRun(runs, system, task->name), older));
        }
        plot.panels.push_back(std::move(panel));
    }
    QString note =
        tr("%1. Ranges are 95% intervals, and * marks a score with a caution.").arg(listed(measures));
    if (std::ranges::any_of(runs, [&](const RunPtr& run) { return seedsOf(run, older).size() > 1; }))
        note += ' ' + tr("With several seeds, a cell shows their mean ± standard deviation.");
    return {"runs", tr("Systems and tasks"), note, provenance(corpus), plot};
}

} // namespace

Sheet runsSheet(const Corpus& corpus, const Runs& runs, const Runs& older, const QString& chosen)
{
    const Results results = inDisplayOrder(evaluateSystem(corpus, runs, chosen));
    Sheet sheet = scoresSheet(corpus, results);
    for (Block& block : sheet.blocks)
        std::get<Table>(block).title += " · " + shownSystem(chosen);
    if (const QString sentence = validationSentence(results); !sentence.isEmpty())
        sheet.blocks.emplace(sheet.blocks.begin(), Remark{sentence});
    Runs own = runs;
    std::erase_if(own, [&](const RunPtr& run) { return run->system != chosen; });
    sheet = withSeeds(std::move(sheet), corpus, own, older);
    sheet.blocks.emplace(sheet.blocks.begin(), runsFigure(corpus, runs, older));
    if (const QString groups = describeGroups(corpus); !groups.isEmpty())
        sheet.blocks.emplace_back(Remark{groups});
    return sheet;
}

} // namespace ductus
