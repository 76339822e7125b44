#include "core/report/results/skew_blocks.h"

namespace ductus {
namespace {

/// The results whose skew exceeds chance, largest first. Cross-genre ones, if any, are the story on their own.
std::vector<int> skewedResults(const Results& results, const std::vector<Skew>& skews)
{
    std::vector<int> skewed = descendingOrder(
        sizeOf(results), [&](int index) { return skews[index].exceedsChance() ? skews[index].excess() : 0; });
    std::erase_if(skewed, [&](int index) { return !skews[index].exceedsChance(); });
    const auto isCrossGenre = [&](int index) { return results[index].task().setting == Setting::CrossGenre; };
    if (std::ranges::any_of(skewed, isCrossGenre))
        std::erase_if(skewed, std::not_fn(isCrossGenre));
    return skewed;
}

DotPlot::Dot shareDot(const Result& result, int label, int row, int series)
{
    const Estimate share = skewOf(result, label).predictedShare;
    return {row, series, share, formatPercent(share.value), predictedLink(result, label)};
}

QString genreSharesTitle(const Results& results)
{
    const std::vector<Skew> skews = largestSkews(results);
    const std::vector<int> skewed = skewedResults(results, skews);
    if (skewed.empty())
        return tr("Predicted share of each class");
    QStringList claims;
    QStringList labels;
    for (const int index : skewed) {
        const QString& label = results[index].labels[skews[index].label];
        if (!labels.contains(label))
            claims.append((claims.isEmpty() ? tr("%1 leans to %2") : tr("%1 to %2"))
                              .arg(placeOf(results[index].task()), shownClass(label)));
        labels.append(label);
    }
    return settingTitle(results[skewed[0]].task().setting) + ", " + listed(claims, 3);
}

/// A row for each genre and a panel for each class.
Figure genreSharesFigure(const Corpus& corpus, const Results& results)
{
    const ResultGrid grid(results);
    QStringList labels = allLabelsOf(results);
    if (labels.size() == 2)
        labels.removeLast(); // Its panel would only mirror the first.

    DotPlot plot{grid.series, grid.dotRows(results)};
    for (const QString& name : labels) {
        DotPlot::Panel panel{.axis = {tr("Predicted %1 (%)").arg(shownClass(name)), Axis::Percent, 0, 1},
                             .referenceName = tr("true share"),
                             .references = std::vector<double>(plot.rows.size(), undefined)};
        for (int index = 0; index < sizeOf(results); ++index) {
            const auto [row, series] = grid.places[index];
            if (const int label = int(results[index].labels.indexOf(name)); label >= 0) {
                panel.dots.push_back(shareDot(results[index], label, row, series));
                panel.references[row] = skewOf(results[index], label).trueShare;
            }
        }
        plot.panels.push_back(std::move(panel));
    }
    return {"predicted-shares", genreSharesTitle(results),
            tr("Share of test documents given each %1, with 95% Wilson intervals.").arg(corpus.target),
            provenance(corpus, results[0].run->system), plot};
}

/// A row for each class, the most over-predicted first.
Figure taskSharesFigure(const Corpus& corpus, const Result& result)
{
    constexpr int maxRows = 12;
    const auto excess = [&](int label) {
        return result.scores.classes[label].predicted - result.scores.classes[label].support;
    };
    DotPlot plot{.panels = {{.axis = {tr("Share of predictions (%)"), Axis::Percent, 0},
                             .referenceName = tr("true share")}}};
    // Abstaining is not a class that could be favoured.
    const int classes = sizeOf(result.labels) - int(result.task().kind == TaskKind::Open);
    for (const int label : firstOf(descendingOrder(classes, excess), maxRows)) {
        const int row = sizeOf(plot.rows);
        plot.rows.push_back({shownClass(result.labels[label]),
                             tr("%1 in training").arg(formatCount(result.trainingSizes[label]))});
        plot.series.push_back(result.hasManyClasses() ? Series() : classSeries(corpus, result.labels[label]));
        plot.series.back().name.clear();
        plot.panels[0].dots.push_back(shareDot(result, label, row, row));
        plot.panels[0].references.push_back(skewOf(result, label).trueShare);
    }
    const QString shown = classes <= maxRows ? tr("Share of test documents given each %1").arg(corpus.target)
                                             : tr("The %1 of %2 classes predicted most in excess")
                                                   .arg(formatCount(maxRows), formatCount(classes));
    return {"predicted-shares-" + result.task().name,
            (result.hasGold() ? tr("%1: predicted against true share") : tr("%1: predicted shares"))
                .arg(taskTitle(result.task())),
            tr("%1, with 95% Wilson intervals.").arg(shown), provenance(corpus, result.run->system), plot};
}

} // namespace

QString skewSentence(const Result& result, const Skew& skew)
{
    const double share = skew.predictedShare.value;
    const QString given = (share == 1 ? tr("%1, the model gives every text to %2")
                                            .arg(scopeOf(result.task()), shownClass(result.labels[skew.label]))
                                      : tr("%1, the model gives %3 of the texts to %2")
                                            .arg(scopeOf(result.task()), shownClass(result.labels[skew.label]),
                                                 percentPhrase(share)));
    if (!result.hasGold())
        return given + '.';
    return (skew.exceedsChance() ? tr("%1; the true share is %2.")
                                 : tr("%1, which is within chance of the true %2."))
        .arg(given, percentPhrase(skew.trueShare));
}

Sheet skewSummary(const Results& results)
{
    const std::vector<Skew> skews = largestSkews(results);
    if (std::ranges::none_of(results, &Result::hasGold)) {
        const int most =
            descendingOrder(sizeOf(skews), [&](int index) { return skews[index].predictedShare.value; })[0];
        return {.headline = skewSentence(results[most], skews[most]),
                .subline = tr("Without true labels, nothing shows whether that is too many.")};
    }
    const std::vector<int> skewed = skewedResults(results, skews);
    if (skewed.empty())
        return {tr("No class is over-predicted by more than chance allows.")};

    const Result& first = results[skewed[0]];
    const Skew& skew = skews[skewed[0]];
    QStringList others;
    for (const int index : std::span(skewed).subspan(1)) {
        others.append(tr("%1 in %2 (%3)")
                          .arg(shownClass(results[index].labels[skews[index].label]),
                               placeOf(results[index].task()),
                               percentPhrase(skews[index].predictedShare.value)));
    }
    const QString also = others.isEmpty() ? QString() : tr("It also over-predicts %1.").arg(listed(others, 4));
    if (first.task().setting != Setting::CrossGenre)
        return {.headline = skewSentence(first, skew), .subline = also};
    const QString& label = first.labels[skew.label];
    return {.headline = skew.predictedShare.value == 1
                            ? tr("Trained on other genres, the model labels all of %1 %2.")
                                  .arg(shownGenre(first.task().genre), shownClass(label))
                            : tr("Trained on other genres, the model labels %3 of %1 %2.")
                                  .arg(shownGenre(first.task().genre), shownClass(label),
                                       percentPhrase(skew.predictedShare.value)),
            .subline =
                QString(tr("The true share is %1.").arg(percentPhrase(skew.trueShare)) + ' ' + also).trimmed()};
}

bool hasSkew(const Results& results)
{
    return std::ranges::any_of(largestSkews(results), &Skew::exceedsChance);
}

Step diagnosisStep(const Results& results)
{
    const std::vector<Skew> skews = largestSkews(results);
    const std::vector<int> skewed = skewedResults(results, skews);
    const int index = skewed.empty() ? 0 : skewed[0];
    const Result& result = results[index];
    const QString& label = result.labels[skews[index].label];
    Step step{.title =
                  std::ranges::all_of(results, [](const Result& each) { return each.errors().empty(); })
                      ? tr("See what the model relies on.")
                  : skewed.empty() ? tr("See where the errors lie, and what causes them.")
                  : result.task().genre.isEmpty()
                      ? tr("See which words push texts towards %1, and try a remedy.").arg(shownClass(label))
                      : tr("See which words push %1 towards %2, and try a remedy.")
                            .arg(shownGenre(result.task().genre), shownClass(label)),
              .action = tr("Diagnose"),
              .target = Step::Diagnosis,
              .link = linkTo(result, tr("errors"), {})};
    return step;
}

std::vector<Figure> shareFigures(const Corpus& corpus, const Results& results)
{
    if (ResultGrid(results).byGenre && std::ranges::none_of(results, &Result::hasManyClasses))
        return {genreSharesFigure(corpus, results)};
    std::vector<Figure> figures;
    for (const Result& result : results)
        figures.push_back(taskSharesFigure(corpus, result));
    return figures;
}

Table skewTable(const Results& results)
{
    Table table{
        "skew",
        tr("The class predicted most in excess"),
        {},
        {{tr("Task")},
         classHeading(tr("Class")),
         {tr("Predicted"), tr("Share of the test documents given the class")},
         {tr("95% interval"), tr("Wilson interval of the predicted share")},
         {tr("True"), tr("Share that truly has the class")},
         {"p", tr("McNemar test of false alarms against misses, corrected across classes and tasks")},
         {tr("Beyond chance"), tr("Whether p is below .05 and the interval lies above the true share")}}};
    table.legend = tr("The class’s predicted share has a Wilson interval, and p comes from McNemar’s test of "
                      "false alarms against misses, corrected across classes and tasks. An excess is beyond "
                      "chance if p is below .05 and the interval lies above the true share.");
    const std::vector<Skew> skews = largestSkews(results);
    for (int index = 0; index < sizeOf(results); ++index) {
        const Result& result = results[index];
        const Skew& skew = skews[index];
        const QString& label = result.labels[skew.label];
        if (skew.excess() == 0) {
            table.rows.push_back({{textCell(shownTask(result.task())), textCell("–"), missingCell(),
                                   missingCell(), missingCell(), missingCell(), textCell(tr("no"))},
                                  allTestedLink(result)});
            continue;
        }
        table.rows.push_back({{textCell(shownTask(result.task())), textCell(shownClass(label)),
                               shareCell(skew.predictedShare.value), intervalCell(skew.predictedShare),
                               shareCell(skew.trueShare, trulyLink(result, skew.label)), pValueCell(skew.p),
                               textCell(skew.exceedsChance() ? tr("yes") : tr("no"))},
                              predictedLink(result, skew.label)});
    }
    return table;
}

} // namespace ductus
