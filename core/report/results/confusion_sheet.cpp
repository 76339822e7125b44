#include "core/report/results/confusion_sheet.h"

#include "core/analysis/errors/rejection.h"
#include "core/analysis/errors/skew.h"
#include "core/report/results/rejection_figures.h"
#include "core/report/results/rejection_tables.h"
#include "core/report/results/skew_blocks.h"

namespace ductus {
namespace {

QString cellCaption(const Result& result, const QString& truth, const QString& predicted)
{
    if (!result.hasGold())
        return tr("predicted %1").arg(shownClass(predicted));
    return truth == predicted ? tr("%1, correct").arg(shownClass(truth))
                              : tr("%1 taken for %2").arg(shownClass(truth), shownClass(predicted));
}

class ConfusionCells {
public:
    ConfusionCells(const Result& result, const Confusion& confusion, CellMeasure measure)
        : m_result(result), m_confusion(confusion), m_measure(measure),
          m_largest(sizeOf(std::ranges::max(confusion.cells, {}, &Selection::size))),
          m_errors(result.hasGold() ? result.errors() : Selection())
    {
        for (int row = 0; row < confusion.rows.size(); ++row)
            m_rowTotals.push_back(confusion.rowTotal(row));
        for (int column = 0; column < confusion.columns.size(); ++column)
            m_columnTotals.push_back(confusion.columnTotal(column));
    }

    /// The documents that the cell's shade is a share of.
    int totalAt(int row, int column) const
    {
        return m_measure == CellMeasure::Count      ? m_largest
               : m_measure == CellMeasure::RowShare ? m_rowTotals[row]
                                                    : m_columnTotals[column];
    }

    MatrixPlot::Cell cellAt(int row, int column) const
    {
        const Selection& documents = m_confusion.at(row, column);
        const int count = sizeOf(documents);
        Link link = linkTo(m_result, cellCaption(m_result, m_confusion.rows[row], m_confusion.columns[column]),
                           documents);
        const bool isError = count > 0 && positionIn(m_errors, documents[0]) >= 0;
        const double share = ratio(count, totalAt(row, column));
        if (m_measure == CellMeasure::Count)
            return {share, formatCount(count), {}, std::move(link), isError};
        return {isDefined(share) ? share : 0,
                formatPercent(share),
                formatCount(count),
                std::move(link),
                isError,
                {{share}}};
    }

private:
    const Result& m_result;
    const Confusion& m_confusion;
    CellMeasure m_measure;
    int m_largest;
    Selection m_errors;
    std::vector<int> m_rowTotals;
    std::vector<int> m_columnTotals;
};

/// Among many classes nearly all places are empty. They share one cell, or another where the share is
/// undefined.
MatrixPlot::Panel sparsePanel(const Result& result, const Confusion& confusion, CellMeasure measure)
{
    const ConfusionCells maker(result, confusion, measure);
    MatrixPlot::Panel panel;
    int zero = -1;
    int dash = -1;
    for (int row = 0; row < confusion.rows.size(); ++row) {
        for (int column = 0; column < confusion.columns.size(); ++column) {
            if (!confusion.at(row, column).empty()) {
                panel.cellOfPlace.push_back(sizeOf(panel.cells));
                panel.cells.push_back(maker.cellAt(row, column));
                continue;
            }
            int& shared = maker.totalAt(row, column) > 0 ? zero : dash;
            if (shared < 0) {
                shared = sizeOf(panel.cells);
                panel.cells.push_back(maker.cellAt(row, column));
                panel.cells.back().link = linkTo(result, countedDocuments(0), {});
            }
            panel.cellOfPlace.push_back(shared);
        }
    }
    return panel;
}

QString cellsNote(CellMeasure measure)
{
    if (measure == CellMeasure::Count)
        return tr("Cells count documents.");
    return measure == CellMeasure::RowShare ? tr("Cells give the share of their row, and the count.")
                                            : tr("Cells give the share of their column, and the count.");
}

QString cellUnit(CellMeasure measure)
{
    return measure == CellMeasure::Count ? QString() : QString("%");
}

/// The accuracy, and the class that is over-predicted beyond chance.
void addPanelNotes(MatrixPlot::Panel& panel, const Result& result, const Skew& skew)
{
    if (!result.hasGold())
        return;
    if (result.task().kind == TaskKind::Closed) {
        panel.note = tr("accuracy %1%").arg(formatPercent(result.scores.accuracy.value));
        panel.noteLink = allTestedLink(result);
    }
    if (skew.exceedsChance()) {
        const QString& label = result.labels[skew.label];
        panel.alert = tr("▲ %1 called %2").arg(percentPhrase(skew.predictedShare.value), shownClass(label));
        panel.alertLink = predictedLink(result, skew.label);
    }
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
    if (grid.byGenre)
        return tr("Confusion by genre");
    return (results[0].hasGold() ? tr("%1: confusion") : tr("%1: predictions")).arg(listed(grid.rows, 3));
}

/// For results whose matrices have the same rows and columns.
Figure gridFigure(const Corpus& corpus, const Results& results, CellMeasure measure, const QString& id)
{
    const ResultGrid grid(results);
    MatrixPlot plot{.gridRows = {},
                    .gridColumns = grid.byGenre || results.size() > 1 ? grid.rows : QStringList{QString()},
                    .unit = cellUnit(measure)};
    const std::vector<Skew> skews = largestSkews(results);
    for (const Series& setting : grid.series)
        plot.gridRows.append(setting.name);
    for (int index = 0; index < sizeOf(results); ++index) {
        const Confusion confusion = confusionOf(results[index], labelsInDisplayOrder(results[index]));
        plot.rows = shownClasses(confusion.rows);
        plot.columns = shownClasses(confusion.columns);
        plot.panels.push_back({grid.places[index].series, grid.places[index].row,
                               confusionCells(results[index], confusion, measure)});
        addPanelNotes(plot.panels.back(), results[index], skews[index]);
    }
    const QString axes = results[0].hasGold() ? tr("Rows are the true %1 and columns the prediction.")
                                              : tr("Columns are the predicted %1.");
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
        caption(0) = linkTo(result, tr("%1, correct").arg(shownClass(confusion.rows[row])), {}).caption;
        caption(row + 1) =
            linkTo(result, tr("%1 taken for another in %1").arg(shownClass(confusion.rows[row])), {}).caption;
    }
    const MatrixPlot plot{.rows = confusion.rows,
                          .columns = confusion.columns,
                          .rowTitle = tr("Quarter of the true %1").arg(corpus.target),
                          .columnTitle = tr("Correct, or quarter of the wrong %1").arg(corpus.target),
                          .ruledColumns = 1,
                          .panels = {{0, 0, cells}},
                          .unit = cellUnit(measure)};
    return {"confusion-binned-" + result.task().name,
            tr("%1: classes binned by training size").arg(taskTitle(result.task())),
            tr("The %1 classes in quarters; Q1 has the most training documents.")
                    .arg(formatCount(result.labels.size() - int(result.outsider >= 0))) +
                ' ' + cellsNote(measure),
            provenance(corpus, result.run->system), plot};
}

Figure fullFigure(const Corpus& corpus, const Result& result, const ConfusionView& view)
{
    std::vector<int> labels =
        view.order == ClassOrder::Name ? labelsInDisplayOrder(result) : orderedLabels(result, view.order);
    std::ranges::stable_partition(labels, [&](int label) { return label != result.outsider; });
    const Confusion confusion = confusionOf(result, labels);
    const QStringList orders{tr("training size"), tr("name"), tr("recall"), tr("errors absorbed")};
    const QStringList shades{tr("share of the row"), tr("share of the column"), tr("number of documents")};
    MatrixPlot plot{.rows = shownClasses(confusion.rows),
                    .columns = shownClasses(confusion.columns),
                    .rowTitle = tr("True %1").arg(corpus.target),
                    .columnTitle = tr("Predicted %1").arg(corpus.target),
                    .panels = {sparsePanel(result, confusion, view.measure)},
                    .namesLast = result.outsider >= 0,
                    .unit = cellUnit(view.measure)};
    addPanelNotes(plot.panels[0], result, largestSkew(result));
    return {"confusion-full-" + result.task().name,
            result.outsider >= 0
                ? tr("%1: all %2 known classes, and Someone else")
                      .arg(taskTitle(result.task()), formatCount(result.outsider))
                : tr("%1: all %2 classes").arg(taskTitle(result.task()), formatCount(result.labels.size())),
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

QString confusionHeadline(const Results& results)
{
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
    const QString some =
        tr("%1 of the %2").arg(formatCount(sizeOf(worst.documents)), countedDocuments(worst.support));
    if (run.predicted[positionIn(run.documents, worst.documents[0])] == noAnswer)
        return tr("%1, the model gives no answer for %2 of class %3.")
            .arg(scopeOf(run.task), some, shownClass(worst.truth));
    return tr("%1, the model takes %2 for %3 in %4.")
        .arg(scopeOf(run.task), shownClass(worst.truth), shownClass(worst.predicted), some);
}

} // namespace

Table mistakesTable(const Result& result)
{
    Table table{"mistakes-" + result.task().name,
                tr("%1: who is taken for whom").arg(taskTitle(result.task())),
                {},
                {classHeading(tr("True")),
                 classHeading(tr("Predicted")),
                 {tr("Documents")},
                 {tr("Out of"), tr("Test documents of the true class")}}};
    table.legend = tr("The last column counts all test documents of the true class.");
    for (const Mistake& mistake : mistakesOf(result)) {
        table.rows.push_back(
            {{textCell(shownClass(mistake.truth)), textCell(shownClass(mistake.predicted)),
              countCell(sizeOf(mistake.documents)), countCell(mistake.support)},
             linkTo(result, cellCaption(result, mistake.truth, mistake.predicted), mistake.documents)});
    }
    return table;
}

std::vector<MatrixPlot::Cell> confusionCells(const Result& result, const Confusion& confusion,
                                             CellMeasure measure)
{
    const ConfusionCells maker(result, confusion, measure);
    std::vector<MatrixPlot::Cell> cells;
    for (int row = 0; row < confusion.rows.size(); ++row) {
        for (int column = 0; column < confusion.columns.size(); ++column)
            cells.push_back(maker.cellAt(row, column));
    }
    return cells;
}

Sheet confusionSheet(const Corpus& corpus, const Results& results, const ConfusionView& view)
{
    Sheet sheet = withGold(results).empty() ? skewSummary(results) : Sheet{confusionHeadline(results)};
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
        sheet.blocks.emplace_back(fullFigure(corpus, result, view));
        if (!result.hasGold())
            continue;
        sheet.blocks.emplace_back(mistakesTable(result));
        sheet.blocks.emplace_back(binnedFigure(corpus, result, view.measure));
        if (result.outsider >= 0)
            sheet.blocks.emplace_back(rejectionMatrixFigure(corpus, result));
    }
    if (const Results scored = withGold(results); !scored.empty()) {
        sheet.steps = {diagnosisStep(scored)};
        sheet.blocksBeforeSteps = std::min(2, sizeOf(sheet.blocks));
    }
    return withCautions(std::move(sheet), corpus, results);
}

} // namespace ductus
