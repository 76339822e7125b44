#include "core/analysis/errors/transfer.h"
#include "core/base/wording.h"
#include "core/report/diagnose/diagnosis.h"

namespace ductus {
namespace {

double majorityShare(const Result& result)
{
    return ratio(std::ranges::max(result.scores.classes, {}, &ClassScores::support).support,
                 result.scores.documents);
}

bool beatsGuessing(const Result& result)
{
    return result.scores.accuracy.low > majorityShare(result);
}

/// These runs are not kept, so their links name none.
Link transferLink(const Result& result, const QString& what, Selection documents)
{
    return {result.task().name + " · " + what, std::move(documents)};
}

Figure transferFigure(const Diagnosis& diagnosis, const Transfer& transfer)
{
    MatrixPlot plot{.gridColumns = {tr("Accuracy (%)"), tr("Shared vocabulary (%)")},
                    .rows = shownGenres(transfer.trainedOn),
                    .columns = shownGenres(transfer.testedOn),
                    .rowTitle = tr("Trained on"),
                    .columnTitle = tr("Tested on"),
                    .panels = {{0, 0}, {0, 1}}};
    double bestGain = 0.05;
    double minOverlap = 1;
    double maxOverlap = 0;
    for (const auto& [result, overlap] : transfer.cells) {
        bestGain = std::fmax(bestGain, result.scores.accuracy.value - majorityShare(result));
        minOverlap = std::fmin(minOverlap, overlap);
        maxOverlap = std::fmax(maxOverlap, overlap);
    }
    for (const auto& [result, overlap] : transfer.cells) {
        const double accuracy = result.scores.accuracy.value;
        plot.panels[0].cells.push_back({std::fmax(0, (accuracy - majorityShare(result)) / bestGain),
                                        formatPercent(accuracy, 0) + (beatsGuessing(result) ? "*" : ""),
                                        {},
                                        transferLink(result, tr("errors"), result.errors())});
        plot.panels[1].cells.push_back({std::fmax(0, ratio(overlap - minOverlap, maxOverlap - minOverlap)),
                                        formatPercent(overlap, 0),
                                        {},
                                        transferLink(result, tr("test documents"), result.run->documents)});
    }
    return {"transfer", tr("From each genre to each"),
            tr("* The 95% Wilson interval lies above the share of the largest class. Shared vocabulary: the "
               "overlap of the relative token frequencies in training and test."),
            diagnosis.footer(), plot};
}

Table transferTable(const Transfer& transfer)
{
    Table table{
        "transfer",
        tr("From each genre to each"),
        {},
        {{tr("Trained → tested")},
         {tr("Accuracy"), tr("Correct out of all test documents")},
         {tr("95% interval"), tr("Wilson interval of the accuracy")},
         {tr("Predicted most"), tr("The class predicted most in excess, and its share of predictions")},
         {tr("Shared vocabulary"), tr("The overlap of token frequencies in training and test, from 0 to 1")}}};
    for (const auto& [result, overlap] : transfer.cells) {
        const Skew skew = largestSkew(result);
        const QString& label = result.labels[skew.label];
        table.rows.push_back({{textCell(shownGenres(result.task().name.split(" → ")).join(" → ")),
                               shareCell(result.scores.accuracy.value), intervalCell(result.scores.accuracy),
                               textCell(shownClass(label) + ' ' + percentPhrase(skew.predictedShare.value),
                                        transferLink(result, tr("predicted %1").arg(shownClass(label)),
                                                     result.predictedAs(skew.label))),
                               shareCell(overlap)},
                              transferLink(result, tr("errors"), result.errors())});
    }
    return table;
}

QString transferHeadline(const Transfer& transfer)
{
    std::array<int, 2> pairs{};
    std::array<int, 2> better{};
    for (int index = 0; index < sizeOf(transfer.cells); ++index) {
        const Result& result = transfer.cells[index].result;
        const int across = transfer.trainedOn[index / sizeOf(transfer.testedOn)] ==
                                   transfer.testedOn[index % sizeOf(transfer.testedOn)]
                               ? 0
                               : 1;
        pairs[across] += int(result.hasGold());
        better[across] += int(beatsGuessing(result));
    }
    if (pairs[0] + pairs[1] == 0)
        return tr("There is no gold, so only the vocabularies can be compared.");
    return tr("A model of one genre clearly beats guessing in %1 of %2 cases within its genre, and in %3 of %4 "
              "outside it.")
        .arg(formatCount(better[0]), formatCount(pairs[0]), formatCount(better[1]), formatCount(pairs[1]));
}

} // namespace

Sheet transferSheet(const Diagnosis& diagnosis, const Job& job)
{
    const Run& run = diagnosis.run();
    if (run.recipe.isEmpty())
        return {tr("%1 was imported, so it cannot be trained on single genres.").arg(shownSystem(run.system))};
    const Transfer& transfer = diagnosis.transfer(job);
    if (transfer.cells.empty())
        return {tr("Transfer between genres needs a corpus with genres, and training and test sets.")};
    return {transferHeadline(transfer), {transferFigure(diagnosis, transfer), transferTable(transfer)}};
}

} // namespace ductus
