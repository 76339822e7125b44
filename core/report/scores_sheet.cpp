#include "core/report/scores_sheet.h"

#include "core/analysis/skew.h"

namespace ductus {
namespace {

QString scoresHeadline(const Corpus& corpus, const Results& results)
{
    const QString& system = results[0].run->system;
    const Results scored = withGold(results);
    if (scored.empty())
        return tr("%1 has predictions, but there is no gold to score them against.").arg(system);

    QStringList means;
    for (const GenreMean& mean : genreMeans(corpus, results)) {
        if (isDefined(mean.accuracy))
            means.append(formatNumber(mean.accuracy, 3) + ' ' + settingTitle(mean.setting).toLower());
    }
    if (!means.isEmpty())
        return tr("The mean accuracy of %1 over genres is %2.").arg(system, listed(means));

    const auto onTask = [](const Result& result) {
        return tr("%1 on %2").arg(formatNumber(result.scores.accuracy.value, 3), result.task().name);
    };
    if (scored.size() == 1)
        return tr("The accuracy of %1 is %2.").arg(system, onTask(scored[0]));
    const auto [lowest, highest] = std::ranges::minmax_element(
        scored, {}, [](const Result& result) { return result.scores.accuracy.value; });
    return tr("The accuracy of %1 runs from %2 to %3.").arg(system, onTask(*lowest), onTask(*highest));
}

Link wholeRun(const Result& result)
{
    return linkTo(result, tr("all test documents"), result.run->documents);
}

} // namespace

Table scoresTable(const Results& results)
{
    Table table{"scores",
                tr("Scores"),
                {},
                {{tr("Task")},
                 {tr("Documents")},
                 {tr("Accuracy"), tr("Correct out of all test documents")},
                 {tr("95% interval"), tr("Wilson interval of the accuracy")},
                 {tr("Errors")},
                 {tr("Macro F1"), tr("Mean F1 over the classes in the test set's gold")},
                 {tr("Over-predicted"),
                  tr("The class predicted most in excess of its true share, if by more than chance")}}};
    const std::vector<Skew> skews = largestSkews(results);
    for (int index = 0; index < sizeOf(results); ++index) {
        const Result& result = results[index];
        const Scores& scores = result.scores;
        const Skew& skew = skews[index];
        const QString& label = result.labels[skew.label];
        const Cell overPredicted =
            !skew.exceedsChance()
                ? textCell("–")
                : textCell(
                      tr("%1 (%2 for %3)")
                          .arg(label, percentPhrase(skew.predictedShare.value), percentPhrase(skew.trueShare)),
                      linkTo(result, tr("predicted %1").arg(label), result.predictedAs(skew.label)));
        table.rows.push_back({{textCell(result.task().name), countCell(scores.documents),
                               numberCell(scores.accuracy.value), intervalCell(scores.accuracy),
                               result.hasGold() ? documentsCell(linkTo(result, tr("errors"), result.errors()))
                                                : numberCell(undefined),
                               numberCell(scores.macro.f1), overPredicted},
                              wholeRun(result)});
    }
    table.note =
        tr("Over-predicted: the share predicted for the true share, where the excess is beyond chance.");
    return table;
}

Table averagesTable(const Results& results)
{
    Table table{
        "averages",
        tr("Averages over classes"),
        tr("Macro and weighted means cover the classes in the gold; their precision leaves out classes that "
           "were never predicted."),
        {{tr("Task")},
         {tr("Average"),
          tr("Micro pools all documents; macro counts each class once; weighted counts it by its size")},
         {tr("Precision"), tr("Correct out of those predicted")},
         {tr("Recall"), tr("Correct out of those that truly are")},
         {tr("F1"),
          tr("Harmonic mean of precision and recall; for macro and weighted, the mean of each class's F1")},
         {tr("Classes"), tr("Classes that recall and F1 cover")},
         {tr("For precision"), tr("Classes that precision covers")}}};
    for (const Result& result : withGold(results)) {
        const Scores& scores = result.scores;
        const auto add = [&](const QString& name, const Average& average, bool overClasses) {
            table.rows.push_back({{textCell(result.task().name), textCell(name), numberCell(average.precision),
                                   numberCell(average.recall), numberCell(average.f1),
                                   numberCell(overClasses ? scores.macroClasses : undefined, 0),
                                   numberCell(overClasses ? scores.macroPrecisionClasses : undefined, 0)},
                                  wholeRun(result)});
        };
        add(tr("micro"), scores.micro, false);
        add(tr("macro"), scores.macro, true);
        add(tr("weighted"), scores.weighted, true);
    }
    return table;
}

Sheet allScoresSheet(const Corpus& corpus, const Runs& runs, const QString& first)
{
    QStringList systems = QStringList{first} + systemsOf(runs);
    systems.removeDuplicates();
    Sheet all;
    for (const QString& system : systems) {
        Sheet sheet = scoresSheet(corpus, evaluateSystem(corpus, runs, system));
        all.headline = (all.headline + ' ' + sheet.headline).trimmed();
        for (Block& block : sheet.blocks) {
            std::get<Table>(block).title += " · " + system;
            all.blocks.push_back(std::move(block));
        }
    }
    std::ranges::stable_partition(all.blocks, [](const Block& block) { return idOf(block) == "scores"; });
    return all;
}

Sheet scoresSheet(const Corpus& corpus, const Results& results)
{
    Sheet sheet{scoresHeadline(corpus, results), {scoresTable(results)}};
    if (std::ranges::any_of(results, &Result::hasGold))
        sheet.blocks.emplace_back(averagesTable(results));
    return sheet;
}

} // namespace ductus
