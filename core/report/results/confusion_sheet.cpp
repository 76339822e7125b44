#include "core/report/results/confusion_sheet.h"

#include "core/analysis/errors/rejection.h"
#include "core/analysis/errors/skew.h"
#include "core/report/results/rejection_figures.h"
#include "core/report/results/rejection_tables.h"

namespace ductus {
namespace {

QString cellCaption(const Result& result, const QString& truth, const QString& predicted)
{
    if (!result.hasGold())
        return tr("predicted %1").arg(predicted);
    return truth == predicted ? tr("%1, correct").arg(truth) : tr("%1 taken for %2").arg(truth, predicted);
}

QString cellsNote(CellMeasure measure)
{
    if (measure == CellMeasure::Count)
        return tr("Cells: documents.");
    return measure == CellMeasure::RowShare ? tr("Cells: % of the row, with document counts below.")
                                            : tr("Cells: % of the column, with document counts below.");
}

QString gridTitle(const Results& results, const ResultGrid& grid)
{
    int crossGenre = 0;
    int skewed = 0;
    const std::vector<Skew> skews = largestSkews(results);
    for (int index = 0; index < sizeOf(results); ++index) {
        if (results[index].task().setting == Setting::CrossGenre) {
            ++crossGenre;
            skewed += skews[index].exceedsChance() ? 1 : 0;
        }
    }
    if (skewed > 0 && crossGenre > 1)
        return tr("Cross-genre, one class is over-predicted in %1 of %2 genres")
            .arg(formatCount(skewed), formatCount(crossGenre));
    return grid.byGenre ? tr("Confusion by genre") : tr("Confusion in %1").arg(listed(grid.rows));
}

/// For results whose matrices have the same rows and columns.
Figure gridFigure(const Corpus& corpus, const Results& results, CellMeasure measure, const QString& id)
{
    const ResultGrid grid(results);
    MatrixPlot plot{.gridRows = {}, .gridColumns = grid.rows};
    for (const Series& setting : grid.series)
        plot.gridRows.append(setting.name);
    for (int index = 0; index < sizeOf(results); ++index) {
        const Confusion confusion =
            confusionOf(results[index], orderedLabels(results[index], ClassOrder::Name));
        plot.rows = confusion.rows;
        plot.columns = confusion.columns;
        plot.panels.push_back({grid.places[index].series, grid.places[index].row,
                               confusionCells(results[index], confusion, measure)});
    }
    const QString axes = results[0].hasGold() ? tr("Rows: true %1; columns: predicted.")
                                              : tr("No gold: columns are the predicted %1.");
    return {id, gridTitle(results, grid), axes.arg(corpus.target) + ' ' + cellsNote(measure),
            provenance(corpus, results[0].run->system), plot};
}

Figure binnedFigure(const Corpus& corpus, const Result& result, CellMeasure measure)
{
    const Confusion confusion = binnedConfusion(result);
    std::vector<MatrixPlot::Cell> cells = confusionCells(result, confusion, measure);
    for (int row = 0; row < sizeBinCount; ++row) {
        const auto caption = [&](int column) -> QString& {
            return cells[row * confusion.columns.size() + column].link.caption;
        };
        caption(0) = linkTo(result, tr("%1, correct").arg(confusion.rows[row]), {}).caption;
        caption(row + 1) =
            linkTo(result, tr("%1 taken for another in %1").arg(confusion.rows[row]), {}).caption;
    }
    const MatrixPlot plot{.rows = confusion.rows,
                          .columns = confusion.columns,
                          .rowTitle = tr("Quarter of the true %1").arg(corpus.target),
                          .columnTitle = tr("Correct, or quarter of the wrong %1").arg(corpus.target),
                          .ruledColumns = 1,
                          .panels = {{0, 0, cells}}};
    return {"confusion-binned-" + result.task().name,
            tr("%1: classes binned by training size").arg(result.task().name),
            tr("The %1 classes in quarters; Q1 has the most training documents.")
                    .arg(formatCount(result.labels.size() - int(result.outsider >= 0))) +
                ' ' + cellsNote(measure),
            provenance(corpus, result.run->system), plot};
}

Figure fullFigure(const Corpus& corpus, const Result& result, const ConfusionView& view)
{
    std::vector<int> labels = orderedLabels(result, view.order);
    std::ranges::stable_partition(labels, [&](int label) { return label != result.outsider; });
    const Confusion confusion = confusionOf(result, labels);
    const QStringList orders{tr("training size"), tr("name"), tr("recall"), tr("errors absorbed")};
    const QStringList shades{tr("share of the row"), tr("share of the column"), tr("number of documents")};
    const MatrixPlot plot{.rows = confusion.rows,
                          .columns = confusion.columns,
                          .rowTitle = tr("True %1").arg(corpus.target),
                          .columnTitle = tr("Predicted %1").arg(corpus.target),
                          .panels = {{0, 0, confusionCells(result, confusion, view.measure)}},
                          .namesLast = result.outsider >= 0};
    return {"confusion-full-" + result.task().name,
            result.outsider >= 0
                ? tr("%1: all %2 known classes, and Someone else")
                      .arg(result.task().name, formatCount(result.outsider))
                : tr("%1: all %2 classes").arg(result.task().name, formatCount(result.labels.size())),
            tr("Ranked by %1. A stronger shade is a larger %2; the diagonal is correct.")
                .arg(orders[int(view.order)], shades[int(view.measure)]),
            provenance(corpus, result.run->system), plot};
}

struct Mistake {
    const Result* result = nullptr;
    QString truth;
    QString predicted;
    Selection documents;
    int support = 0;
};

/// Commonest first.
std::vector<Mistake> mistakesOf(const Result& result)
{
    const Confusion confusion = confusionOf(result, indices(sizeOf(result.labels)));
    std::vector<Mistake> mistakes;
    for (int row = 0; result.hasGold() && row < confusion.rows.size(); ++row) {
        for (int column = 0; column < confusion.columns.size(); ++column) {
            if (row != column && !confusion.at(row, column).empty())
                mistakes.push_back({&result, confusion.rows[row], confusion.columns[column],
                                    confusion.at(row, column), result.scores.classes[row].support});
        }
    }
    std::ranges::stable_sort(mistakes, std::greater(),
                             [](const Mistake& mistake) { return mistake.documents.size(); });
    return mistakes;
}

Table mistakesTable(const Result& result)
{
    Table table{"mistakes-" + result.task().name,
                tr("%1: who is taken for whom").arg(result.task().name),
                {},
                {{tr("True")},
                 {tr("Predicted")},
                 {tr("Documents")},
                 {tr("Out of"), tr("Test documents of the true class")}}};
    for (const Mistake& mistake : mistakesOf(result)) {
        table.rows.push_back(
            {{textCell(mistake.truth), textCell(mistake.predicted), countCell(sizeOf(mistake.documents)),
              countCell(mistake.support)},
             linkTo(result, cellCaption(result, mistake.truth, mistake.predicted), mistake.documents)});
    }
    return table;
}

QString confusionHeadline(const Results& results)
{
    if (std::ranges::none_of(results, &Result::hasGold))
        return tr("There is no gold, so only the predictions can be counted.");
    if (results.size() == 1 && results[0].outsider >= 0)
        return rejectionSentence(results[0]);
    std::vector<Mistake> commonest;
    for (const Result& result : results)
        std::ranges::move(firstOf(mistakesOf(result), 1), std::back_inserter(commonest));
    if (commonest.empty())
        return tr("Every test document is labelled correctly.");
    const Mistake worst = std::ranges::max(commonest, {}, [](const Mistake& mistake) {
        return ratio(sizeOf(mistake.documents), mistake.result->scores.documents);
    });
    const Run& run = *worst.result->run;
    if (run.predicted[positionIn(run.documents, worst.documents[0])] == noAnswer) {
        return tr("The largest loss is in %1, where %2 gets no answer in %3 of %4.")
            .arg(run.task.name, worst.truth, formatCount(sizeOf(worst.documents)),
                 countedDocuments(worst.support));
    }
    return tr("The largest confusion is in %1, where %2 is taken for %3 in %4 of %5.")
        .arg(worst.result->task().name, worst.truth, worst.predicted, formatCount(sizeOf(worst.documents)),
             countedDocuments(worst.support));
}

} // namespace

std::vector<MatrixPlot::Cell> confusionCells(const Result& result, const Confusion& confusion,
                                             CellMeasure measure)
{
    const int largest = sizeOf(std::ranges::max(confusion.cells, {}, &Selection::size));
    std::vector<int> columnTotals;
    for (int column = 0; column < confusion.columns.size(); ++column)
        columnTotals.push_back(confusion.columnTotal(column));

    std::vector<MatrixPlot::Cell> cells;
    for (int row = 0; row < confusion.rows.size(); ++row) {
        const int rowTotal = confusion.rowTotal(row);
        for (int column = 0; column < confusion.columns.size(); ++column) {
            const Selection& documents = confusion.at(row, column);
            const int count = sizeOf(documents);
            Link link =
                linkTo(result, cellCaption(result, confusion.rows[row], confusion.columns[column]), documents);
            if (measure == CellMeasure::Count) {
                cells.push_back({ratio(count, largest), formatCount(count), {}, std::move(link)});
                continue;
            }
            const double share =
                ratio(count, measure == CellMeasure::RowShare ? rowTotal : columnTotals[column]);
            cells.push_back(
                {isDefined(share) ? share : 0, formatPercent(share), formatCount(count), std::move(link)});
        }
    }
    return cells;
}

Sheet confusionSheet(const Corpus& corpus, const Results& results, const ConfusionView& view)
{
    Sheet sheet{confusionHeadline(results)};
    QMap<QStringList, Results> bySharedLabels;
    for (const Result& result : results) {
        if (!result.hasManyClasses()) {
            const Confusion confusion = confusionOf(result, orderedLabels(result, ClassOrder::Name));
            // Two problems' candidates share their names and nothing else.
            const QStringList problem{corpus.conventions.hasProblems ? result.task().name : QString()};
            bySharedLabels[problem + confusion.rows + confusion.columns].push_back(result);
        }
    }
    for (const Results& alike : bySharedLabels) {
        const QString id = sheet.blocks.empty() ? "confusion" : "confusion-" + alike[0].task().name;
        sheet.blocks.emplace_back(gridFigure(corpus, alike, view.measure, id));
    }
    for (const Result& result : results) {
        if (result.verifies() && hasThreshold(*result.run))
            sheet.blocks.emplace_back(confidenceStripFigure(corpus, result, ownThreshold(*result.run)));
        if (!result.hasManyClasses())
            continue;
        if (result.hasGold() && result.outsider >= 0)
            sheet.blocks.emplace_back(rejectionMatrixFigure(corpus, result));
        if (result.hasGold())
            sheet.blocks.emplace_back(binnedFigure(corpus, result, view.measure));
        sheet.blocks.emplace_back(fullFigure(corpus, result, view));
        if (result.hasGold())
            sheet.blocks.emplace_back(mistakesTable(result));
    }
    return withCautions(std::move(sheet), corpus, results);
}

} // namespace ductus
