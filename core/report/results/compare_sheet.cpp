#include "core/report/results/compare_sheet.h"

#include "core/analysis/errors/comparison.h"
#include "core/report/results/rejection_figures.h"
#include "core/report/results/rejection_tables.h"
#include "core/report/results/skew_blocks.h"

namespace ductus {
namespace {

QString differenceText(const Estimate& difference)
{
    const auto points = [](double share) { return formatSigned(100 * share, 1); };
    return points(difference.value) + ' ' + formatInterval(points(difference.low), points(difference.high));
}

QString settingsTitle(const SettingComparison& settings)
{
    if (settings.genres.isEmpty())
        return tr("Accuracy");
    if (!settings.meanDifference.excludes(0))
        return tr("On average, in-genre is not reliably better or worse than cross-genre");
    return settings.meanDifference.value > 0 ? tr("On average, in-genre is better than cross-genre")
                                             : tr("On average, cross-genre is better than in-genre");
}

Link disagreements(const Result& inGenre, const Comparison& comparison)
{
    return linkTo(inGenre, tr("right in only one of in-genre and cross-genre"),
                  united(comparison.onlyFirst, comparison.onlySecond));
}

Figure accuracyFigure(const Corpus& corpus, const Results& results, const SettingComparison& settings)
{
    const ResultGrid grid(results);
    DotPlot plot{grid.series,
                 grid.dotRows(results),
                 {{.axis = {tr("Accuracy (%)"), Axis::Percent}, .referenceName = tr("chance")}}};
    DotPlot::Panel& panel = plot.panels[0];
    panel.references.resize(plot.rows.size());
    for (int index = 0; index < sizeOf(results); ++index) {
        const Result& result = results[index];
        const auto [row, series] = grid.places[index];
        panel.dots.push_back({row, series, result.scores.accuracy, formatPercent(result.scores.accuracy.value),
                              allTestedLink(result)});
        // In open attribution, always saying "Someone else" would score nothing.
        const int earning = sizeOf(result.labels) - int(result.task().kind == TaskKind::Open);
        const int largestClass =
            std::ranges::max(std::span(result.scores.classes).first(earning), {}, &ClassScores::support)
                .support;
        panel.references[row] = ratio(largestClass, result.scores.documents);
        if (largestClass * sizeOf(result.labels) != result.scores.documents)
            panel.referenceName = tr("largest class");
    }

    QString subtitle = tr("Accuracy with 95% Wilson intervals.");
    if (!ofKind(results, TaskKind::Open).empty())
        subtitle += ' ' + tr("In open attribution a rejected outsider earns nothing.");
    if (!ofKind(results, TaskKind::Verification).empty())
        subtitle += ' ' + tr("In verification, rejecting everyone would reach the line.");
    if (!settings.genres.isEmpty()) {
        plot.noteTitles = {tr("Δ [95% CI]"), "p"};
        subtitle += ' ' + tr("Δ: in minus cross, paired bootstrap; p: McNemar, Holm-corrected. Mean Δ over "
                             "genres: %1 points.")
                              .arg(differenceText(settings.meanDifference));
    }
    for (int genre = 0; genre < settings.genres.size(); ++genre) {
        const Comparison& comparison = settings.byGenre[genre];
        DotPlot::Row& row =
            plot.rows[grid.places[findResult(results, Setting::InGenre, settings.genres[genre]) -
                                  results.data()]
                          .row];
        row.notes = {differenceText(comparison.difference), formatPValue(comparison.p)};
        row.exactNotes = {
            {{comparison.difference.value, comparison.difference.low, comparison.difference.high}}};
        row.strong = comparison.isSignificant();
        row.notesLink =
            disagreements(*findResult(results, Setting::InGenre, settings.genres[genre]), comparison);
    }
    return {"accuracy", settingsTitle(settings), subtitle, provenance(corpus, results[0].run->system), plot};
}

Table settingsTable(const Results& results, const SettingComparison& settings)
{
    Table table{"in-against-cross",
                tr("In-genre against cross-genre"),
                {},
                {{tr("Genre")},
                 {tr("In-genre"), tr("Accuracy when trained on the same genre")},
                 {tr("Cross-genre"), tr("Accuracy when trained on all other genres")},
                 {"Δ", tr("In-genre minus cross-genre")},
                 {tr("95% interval"), tr("Paired bootstrap within each genre")},
                 {"p", tr("McNemar test, Holm-corrected across genres")},
                 {tr("Only in"), tr("Documents that only the in-genre model gets right")},
                 {tr("Only cross"), tr("Documents that only the cross-genre model gets right")}}};
    table.legend = tr("Δ is in-genre minus cross-genre accuracy, with a paired bootstrap interval, and p comes "
                      "from McNemar’s test with Holm’s correction. The last columns count the documents that "
                      "only one of the two models gets right.");
    std::vector<double> inAccuracies;
    std::vector<double> crossAccuracies;
    Selection everything;
    for (const int genre : displayNames().genres.placesOf(settings.genres)) {
        const Comparison& comparison = settings.byGenre[genre];
        const Result& in = *findResult(results, Setting::InGenre, settings.genres[genre]);
        const Result& cross = *findResult(results, Setting::CrossGenre, settings.genres[genre]);
        inAccuracies.push_back(in.scores.accuracy.value);
        crossAccuracies.push_back(cross.scores.accuracy.value);
        everything = united(everything, in.run->documents);
        table.rows.push_back(
            {{textCell(shownGenre(settings.genres[genre])), shareCell(inAccuracies.back(), allTestedLink(in)),
              shareCell(crossAccuracies.back(), allTestedLink(cross)), changeCell(comparison.difference.value),
              intervalCell(comparison.difference), pValueCell(comparison.p),
              documentsCell(linkTo(cross, tr("wrong, but right in-genre"), comparison.onlyFirst)),
              documentsCell(linkTo(cross, tr("right, but wrong in-genre"), comparison.onlySecond))},
             disagreements(in, comparison)});
    }
    const Cell none = missingCell();
    table.rows.push_back({{textCell(tr("Mean")), shareCell(meanOfDefined(inAccuracies)),
                           shareCell(meanOfDefined(crossAccuracies)), changeCell(settings.meanDifference.value),
                           intervalCell(settings.meanDifference), none, none, none},
                          {tr("all test documents"), everything}});
    for (Table::Row& row : table.rows) {
        row.cells[1].isBest = row.cells[1].value > row.cells[2].value;
        row.cells[2].isBest = row.cells[2].value > row.cells[1].value;
    }
    return table;
}

} // namespace

Sheet compareSheet(const Corpus& corpus, const Results& results)
{
    Sheet sheet = skewSummary(results);
    for (Figure& figure : shareFigures(corpus, results))
        sheet.blocks.emplace_back(std::move(figure));
    const Results scored = withGold(results);
    if (scored.empty())
        return withCautions(std::move(sheet), corpus, results);

    const SettingComparison settings = compareSettings(corpus, scored);
    Results rejecting = scored;
    std::erase_if(rejecting, [](const Result& result) { return result.outsider < 0; });
    if (!rejecting.empty())
        sheet.blocks.emplace(rejecting.size() == results.size() ? sheet.blocks.begin() : sheet.blocks.end(),
                             rejectionRatesFigure(corpus, rejecting));
    if (results.size() == 1 && !rejecting.empty()) {
        sheet.subline = sheet.summary();
        sheet.headline = rejectionSentence(rejecting[0]);
    }
    sheet.blocks.emplace_back(accuracyFigure(corpus, scored, settings));
    sheet.blocks.emplace_back(skewTable(scored));
    if (!settings.genres.isEmpty())
        sheet.blocks.emplace_back(settingsTable(scored, settings));
    return withCautions(std::move(sheet), corpus, results);
}

} // namespace ductus
