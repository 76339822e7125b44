#include "core/report/results/seed_blocks.h"

#include "core/base/wording.h"
#include "core/experiment/run_history.h"
#include "core/report/blocks/json.h"

#include <QJsonObject>

namespace ductus {
namespace {

/// In the order of the corpus's tasks.
std::vector<SeedResults> seededTasksOf(const Corpus& corpus, const Runs& current, const Runs& older,
                                       const QString& system)
{
    std::vector<SeedResults> tasks;
    for (const QString& task : tasksRunBy(corpus, current, system)) {
        if (const RunPtr run = findRun(current, system, task); seedsOf(run, older).size() > 1)
            tasks.push_back(evaluateSeeds(corpus, run, older));
    }
    return tasks;
}

Link linkToSeed(const Result& result)
{
    Link link = linkTo(
        result, tr("%1, seed %2").arg(shownSystem(result.run->system), QString::number(result.run->seed)),
        result.run->documents);
    link.run = result.run;
    return link;
}

QString seedsSentence(const std::vector<SeedResults>& tasks)
{
    const SeedMean over = seedMean(tasks, ScoreMeasure::Accuracy);
    const QString sentence = tasks.size() == 1
                                 ? tr("Over %1 seeds, the accuracy of %2 on the task %3 is %4 ± %5.")
                                 : tr("Over %1 seeds, the mean accuracy of %2 on %3 is %4 ± %5.");
    return sentence.arg(formatCount(over.seeds), shownSystem(tasks[0][0].run->system),
                        tasks.size() == 1 ? shownTask(tasks[0][0].task())
                                          : counted(sizeOf(tasks), "%n task", "%n tasks"),
                        formatNumber(over.mean, 3), formatNumber(over.sd, 3));
}

Table::Row seedMeansRow(const SeedResults& seeds)
{
    const Result& current = seeds[0];
    const SeedMean accuracy = seedMean({&seeds, 1}, ScoreMeasure::Accuracy);
    const SeedMean f1 = seedMean({&seeds, 1}, ScoreMeasure::MacroF1);
    const std::vector<int> misses = missesOf(seeds);
    return {
        {textCell(shownSystem(current.run->system)), textCell(shownTask(current.task())),
         countCell(sizeOf(seeds)), shareCell(accuracy.mean), shareCell(accuracy.sd), shareCell(f1.mean),
         shareCell(f1.sd), documentsCell(missesLink(seeds)),
         documentsCell(linkTo(current, tr("missed by every seed"), current.documentsWhere([&](int position) {
             return misses[position] == sizeOf(seeds);
         })))},
        missesLink(seeds)};
}

Figure seedsFigure(const Corpus& corpus, const std::vector<SeedResults>& tasks)
{
    const QString& system = tasks[0][0].run->system;
    DotPlot plot{.series = {{tr("Mean over seeds"), {Ink::Strong}}},
                 .panels = {{.axis = {tr("Accuracy (%)"), Axis::Percent}}},
                 .noteTitles = {tr("SD"), tr("Range")}};
    for (const SeedResults& seeds : tasks) {
        const Estimate accuracy = accuracyOverSeeds(seeds);
        const auto [worst, best] = std::ranges::minmax_element(
            seeds, {}, [](const Result& result) { return result.scores.accuracy.value; });
        plot.panels[0].dots.push_back(
            {sizeOf(plot.rows), 0, accuracy, formatPercent(accuracy.value), missesLink(seeds)});
        plot.rows.push_back(
            {shownTask(seeds[0].task()),
             counted(sizeOf(seeds), "%n seed", "%n seeds"),
             {formatPercent(seedMean({&seeds, 1}, ScoreMeasure::Accuracy).sd),
              formatPercent(worst->scores.accuracy.value) + "–" + formatPercent(best->scores.accuracy.value)},
             false,
             missesLink(seeds),
             {{{seedMean({&seeds, 1}, ScoreMeasure::Accuracy).sd}},
              {{worst->scores.accuracy.value, best->scores.accuracy.value}}}});
    }
    return {"seed-means", tr("Accuracy of %1 over seeds").arg(shownSystem(system)),
            tr("The 95% intervals allow for both the test documents and the spread between seeds."),
            provenance(corpus, system), plot};
}

} // namespace

Link missesLink(const SeedResults& seeds)
{
    const std::vector<int> misses = missesOf(seeds);
    Link link = linkTo(seeds[0], tr("by how many of %1 seeds miss them").arg(formatCount(sizeOf(seeds))),
                       seeds[0].documentsWhere([&](int position) { return misses[position] > 0; }));
    link.measure = tr("misses");
    std::ranges::copy_if(misses, std::back_inserter(link.measures), std::identity());
    return link;
}

Sheet seedsSheet(const Corpus& corpus, const Runs& current, const Runs& older)
{
    const QString spread = tr("The standard deviation between seeds");
    Table means{"seed-means",
                tr("Mean over seeds"),
                tr("Rankings and comparisons use these means. The other tables show the current seed."),
                {{tr("System")},
                 {tr("Task")},
                 {tr("Seeds")},
                 {tr("Accuracy")},
                 {tr("SD"), spread},
                 {tr("Macro F1")},
                 {tr("F1 SD"), spread},
                 {tr("Missed by any"), tr("Documents that at least one seed gets wrong")},
                 {tr("By all"), tr("Documents that every seed gets wrong")}}};
    means.legend = tr("SD is the standard deviation between seeds. The last columns count the documents that "
                      "any seed, and that every seed, gets wrong.");
    Table each{
        "seeds",
        tr("Seeds side by side"),
        {},
        {{tr("System")}, {tr("Task")}, {tr("Seed")}, {tr("Accuracy")}, {tr("95% interval")}, {tr("Macro F1")}}};
    Sheet sheet;
    for (const QString& system : systemsOf(current)) {
        std::vector<SeedResults> tasks = seededTasksOf(corpus, current, older, system);
        std::erase_if(tasks, [](const SeedResults& seeds) { return !seeds[0].hasGold(); });
        if (tasks.empty())
            continue;
        if (sheet.headline.isEmpty())
            sheet.headline = seedsSentence(tasks);
        Figure figure = seedsFigure(corpus, tasks);
        figure.id += sheet.blocks.empty() ? QString() : '-' + QString::number(sheet.blocks.size() + 1);
        sheet.blocks.emplace_back(std::move(figure));
        for (SeedResults& seeds : tasks) {
            means.rows.push_back(seedMeansRow(seeds));
            std::ranges::sort(seeds, {}, [](const Result& result) { return result.run->seed; });
            for (const Result& result : seeds)
                each.rows.push_back(
                    {{textCell(shownSystem(system)), textCell(shownTask(result.task())),
                      textCell(QString::number(result.run->seed)), shareCell(result.scores.accuracy.value),
                      intervalCell(result.scores.accuracy), shareCell(result.scores.macro.f1)},
                     linkToSeed(result)});
        }
    }
    if (!means.rows.empty()) {
        sheet.blocks.insert(sheet.blocks.begin(), std::move(means));
        sheet.blocks.emplace_back(std::move(each));
    }
    return sheet;
}

QString seedsNote(const Corpus& corpus, const Results& shown, const Runs& older)
{
    std::vector<SeedResults> tasks;
    for (const Result& result : shown) {
        if (seedsOf(result.run, older).size() > 1)
            tasks.push_back(evaluateSeeds(corpus, result.run, older));
    }
    return tasks.empty() ? QString()
                         : QString(seedsSentence(tasks) + ' ' +
                                   tr("This page shows seed %1.").arg(tasks[0][0].run->seed));
}

Sheet withSeeds(Sheet sheet, const Corpus& corpus, const Runs& current, const Runs& older)
{
    Sheet seeds = seedsSheet(corpus, current, older);
    if (seeds.blocks.empty())
        return sheet;
    for (const Link& caution : sheet.cautions)
        addCaution(seeds, caution);
    sheet.blocks.push_back(std::move(seeds.blocks.back()));
    seeds.blocks.back() = Remark{tr("With the current seed alone: %1").arg(sheet.summary())};
    sheet.blocks.insert(sheet.blocks.begin(), seeds.blocks.begin(), seeds.blocks.end());
    sheet.headline = seeds.headline;
    sheet.subline.clear();
    return sheet;
}

QJsonArray seedMeansJson(const Corpus& corpus, const Runs& current, const Runs& older)
{
    QJsonArray means;
    for (const QString& system : systemsOf(current)) {
        for (const SeedResults& seeds : seededTasksOf(corpus, current, older, system)) {
            const SeedMean accuracy = seedMean({&seeds, 1}, ScoreMeasure::Accuracy);
            const SeedMean f1 = seedMean({&seeds, 1}, ScoreMeasure::MacroF1);
            means.append(QJsonObject{{"system", system},
                                     {"task", seeds[0].task().name},
                                     {"seeds", accuracy.seeds},
                                     {"mean", jsonNumber(accuracy.mean)},
                                     {"sd", jsonNumber(accuracy.sd)},
                                     {"macro_f1_mean", jsonNumber(f1.mean)},
                                     {"macro_f1_sd", jsonNumber(f1.sd)}});
        }
    }
    return means;
}

} // namespace ductus
