#include "core/report/results/skew_figure.h"

#include "core/analysis/errors/skew.h"
#include "core/base/wording.h"
#include "core/metrics/significance.h"
#include "core/report/blocks/sheet.h"

#include <algorithm>
#include <cmath>

namespace ductus {
namespace {

QString paleNote(const DivergingPlot& plot)
{
    return std::ranges::any_of(plot.rows, &DivergingPlot::Row::isPale) ? tr("Pale bars are within chance.")
                                                                       : tr("Every bar is beyond chance.");
}

/// With two classes, each has a side. With more, every bar is an excess, in the colour of its class.
Figure genreSkewFigure(const Corpus& corpus, const Results& results)
{
    const ResultGrid grid(results);
    const QStringList& classes = corpus.classes().values;
    const bool hasSides = classes.size() == 2;
    DivergingPlot plot{.centreName = tr("true share"), .right = {tr("predicted too often"), {Ink::Soft}}};
    for (const QString& label : classes.size() <= maxDistinctClasses ? classes : QStringList{QString()})
        plot.series.push_back(label.isEmpty() ? Series{{}, {Ink::Accent}} : classSeries(corpus, label));
    if (hasSides) {
        plot.right = {tr("called %1").arg(shownClass(classes[0])), plot.series[0].ink};
        plot.left = {tr("called %1").arg(shownClass(classes[1])), plot.series[1].ink};
    }
    for (const QString& genre : grid.rows)
        plot.rows.push_back({genre});

    const std::vector<Skew> skews = largestSkews(results);
    const int barSeries = sizeOf(grid.series) - 1;
    for (int index = 0; index < sizeOf(results); ++index) {
        const Skew& skew = skews[index];
        const QString& label = results[index].labels[skew.label];
        const double excess = hasSides && label == classes[1] ? -skew.excess() : skew.excess();
        DivergingPlot::Row& row = plot.rows[grid.places[index].row];
        if (grid.places[index].series != barSeries) {
            plot.ringName = grid.series[0].name.toLower();
            row.ring = excess;
            row.ringLink = predictedLink(results[index], skew.label);
            continue;
        }
        row.value = excess;
        row.series = std::clamp(int(classes.indexOf(label)), 0, sizeOf(plot.series) - 1);
        row.text = percentPhrase(skew.predictedShare.value) + ' ' + shownClass(label);
        row.exact = {{skew.predictedShare.value}};
        row.isPale = !skew.exceedsChance();
        row.link = predictedLink(results[index], skew.label);
    }
    const bool isCrossGenre = std::ranges::any_of(
        results, [](const Result& result) { return result.task().setting == Setting::CrossGenre; });
    return {"over-predicted",
            (isCrossGenre ? tr("Which %1 is over-predicted cross-genre")
                          : tr("Which %1 is over-predicted in-genre"))
                .arg(corpus.target),
            paleNote(plot), provenance(corpus, results[0].run->system), plot};
}

Figure classSkewFigure(const Corpus& corpus, const Result& result)
{
    constexpr int maxRows = 7;
    const auto excess = [&](int label) {
        return result.scores.classes[label].predicted - result.scores.classes[label].support;
    };
    std::vector<int> labels = firstOf(
        descendingOrder(sizeOf(result.labels), [&](int label) { return std::abs(excess(label)); }), maxRows);
    std::ranges::stable_sort(labels, std::greater(), excess);

    DivergingPlot plot{.centreName = tr("true share"),
                       .left = {tr("too seldom"), {Ink::Soft}},
                       .right = {tr("too often"), {Ink::Soft}}};
    for (const int label : labels) {
        const Skew skew = skewOf(result, label);
        const ClassScores& counts = result.scores.classes[label];
        const Series series = result.hasManyClasses() || label == result.outsider
                                  ? Series{{}, {excess(label) > 0 ? Ink::Accent : Ink::Soft}}
                                  : classSeries(corpus, result.labels[label]);
        const bool isBeyondChance = skew.p < significanceLevel && skew.predictedShare.excludes(skew.trueShare);
        plot.rows.push_back({shownClass(result.labels[label]), skew.excess(), sizeOf(plot.series),
                             tr("%1, truly %2").arg(formatCount(counts.predicted), formatCount(counts.support)),
                             !isBeyondChance, trulyOrPredictedLink(result, label)});
        plot.series.push_back(series);
    }
    return {"over-predicted-" + result.task().name, tr("Which %1 is over-predicted").arg(corpus.target),
            QString(scopeOf(result.task()) + ". " + paleNote(plot)), provenance(corpus, result.run->system),
            plot};
}

} // namespace

Figure skewFigure(const Corpus& corpus, const Results& results)
{
    return ResultGrid(results).byGenre && results.size() > 1 ? genreSkewFigure(corpus, results)
                                                             : classSkewFigure(corpus, results[0]);
}

} // namespace ductus
