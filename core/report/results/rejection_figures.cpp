#include "core/report/results/rejection_figures.h"

#include "core/analysis/errors/confusion.h"
#include "core/analysis/errors/rejection.h"
#include "core/base/wording.h"
#include "core/corpus/verification_problems.h"
#include "core/report/results/confusion_sheet.h"
#include "core/report/results/rejection_tables.h"

namespace ductus {
namespace {

QString knownAuthorsName(const Result& result)
{
    return result.verifies() ? tr("Known author") : tr("Known authors");
}

QString thresholdOrigin(const Run& run)
{
    if (run.recipe.isEmpty() || !std::isfinite(run.threshold))
        return tr("The run names no threshold, so the line is at the lowest confidence that it accepted.");
    if (run.task.target == attribute::authorship)
        return tr("By PAN’s rules the threshold is 0.5, which itself is no answer.");
    return (run.task.validation.empty() ? tr("The threshold, %1, was chosen on held-out training documents.")
                                        : tr("The threshold, %1, was chosen on the validation set."))
        .arg(confidenceText(run, run.threshold));
}

XyPlot::Point operatingPoint(const Result& result, int series, const QString& what)
{
    const Selection named = result.documentsWhere([&](int position) {
        return result.answerAt(position) >= 0 && result.answerAt(position) != result.outsider;
    });
    const Average& scores = result.scores.micro;
    return {scores.recall, {scores.precision}, series, 0.4, {}, linkTo(result, what, named)};
}

} // namespace

Figure confidenceStripFigure(const Corpus& corpus, const Result& result, double threshold)
{
    const Run& run = *result.run;
    const bool isOwn = threshold == ownThreshold(run);
    const Result moved = withConfidenceThreshold(corpus, result, threshold);
    const QString subject = result.verifies() ? shownClass(result.labels[0]) : tr("the best class");
    StripPlot plot{
        .axis = {run.isCalibrated ? tr("Probability of %1").arg(subject) : tr("Score for %1").arg(subject)},
        .threshold = threshold,
        .thresholdName = (isOwn ? tr("threshold %1") : tr("what-if %1")).arg(confidenceText(run, threshold))};
    const auto [lowest, highest] = std::ranges::minmax(run.confidences);
    const double low = std::fmin(lowest, ownThreshold(run));
    const double high = std::fmax(highest, ownThreshold(run));
    const double padding = std::max((high - low) / 25, 1e-3);
    plot.axis.low = run.isCalibrated ? 0 : low - padding;
    plot.axis.high = run.isCalibrated ? 1 : high + padding;
    if (result.hasGold()) {
        plot.series = {{tr("Right", "correct"), {Ink::Soft}, Marker::Dot},
                       {tr("Wrong"), {Ink::Error}, Marker::Diamond}};
        plot.rows = {{knownAuthorsName(result)}, {result.labels[result.outsider]}};
    } else {
        plot.series = {{{}, {Ink::Soft}}};
        plot.rows = {{tr("No label")}};
    }
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        const int document = run.documents[position];
        plot.rows[int(result.hasGold() && result.truth[position] == result.outsider)].marks.push_back(
            {run.confidences[position], int(result.hasGold() && !moved.isCorrect(position)),
             linkTo(result, corpus.key(document), {document})});
    }
    QStringList notes{tr("One mark for each document; left of the line the answer is Someone else."),
                      isOwn ? thresholdOrigin(run) : QString(),
                      result.verifies() ? fewPositivesNote({result}) : QString()};
    notes.removeAll(QString());
    return {"strip-" + run.task.name,
            (run.isCalibrated ? tr("%1: each document’s probability") : tr("%1: each document’s score"))
                .arg(shownTask(run.task)),
            notes.join(' '), provenance(corpus, run.system), plot};
}

Figure rejectionMatrixFigure(const Corpus& corpus, const Result& result)
{
    const Confusion confusion =
        result.verifies() ? confusionOf(result, indices(2)) : knownAgainstOutsiders(result);
    MatrixPlot plot{.rows = confusion.rows,
                    .columns = confusion.columns,
                    .panels = {{0, 0, confusionCells(result, confusion, CellMeasure::RowShare)}},
                    .unit = "%"};
    if (result.verifies())
        plot.rows[0] = plot.columns[0] = knownAuthorsName(result);
    for (int index = 0; !result.verifies() && index < sizeOf(confusion.cells); ++index) {
        const int columns = sizeOf(confusion.columns);
        const QString what = confusion.rows[index / columns] + " → " + confusion.columns[index % columns];
        plot.panels[0].cells[index].link.caption = linkTo(result, what, {}).caption;
    }
    return {"rejection-" + result.task().name,
            tr("%1: known authors and outsiders").arg(shownTask(result.task())),
            tr("Rows: true; columns: predicted. Cells give the share of their row, and the count."),
            provenance(corpus, result.run->system), plot};
}

Block precisionRecallBlock(const Corpus& corpus, const Result& result, const Result* whatIf)
{
    const Run& run = *result.run;
    if (!hasThreshold(run))
        return Remark{tr("%1 gave no scores on %2, so there is no threshold to move and no AUC.")
                          .arg(shownSystem(run.system), shownTask(run.task))};
    const Axis recall{result.verifies() ? tr("Recall (%)") : tr("Micro recall (%)"), Axis::Percent, 0, 1};
    const Axis precision{result.verifies() ? tr("Precision (%)") : tr("Micro precision (%)"), Axis::Percent, 0,
                         1};
    XyPlot plot{{{{}, {Ink::Soft}},
                 {tr("The run’s own threshold: F1 %1").arg(formatNumber(result.scores.micro.f1, 3)),
                  {Ink::Strong},
                  Marker::Dot}},
                {{recall, precision}}};
    XyPlot::Panel& panel = plot.panels[0];
    if (const QList<QPointF> curve = precisionAgainstRecall(result); !curve.isEmpty())
        panel.curves.push_back({0, curve});
    panel.points.push_back(operatingPoint(result, 1, tr("given to a known author")));
    if (whatIf != nullptr) {
        plot.series.push_back(
            {tr("What-if: F1 %1").arg(formatNumber(whatIf->scores.micro.f1, 3)), {Ink::Accent}, Marker::Ring});
        panel.points.push_back(operatingPoint(*whatIf, 2, tr("given to a known author (what-if)")));
    }
    std::erase_if(panel.points,
                  [](const XyPlot::Point& point) { return !isDefined(point.x) || !isDefined(point.y.value); });

    QString note = result.verifies()
                       ? fewPositivesNote({result})
                       : tr("Outsiders earn nothing, so recall cannot pass %1.")
                             .arg(percentPhrase(ratio(rejectionOf(result).known, result.scores.documents)));
    if (!isDefined(result.scores.micro.precision))
        note += ' ' + tr("At its own threshold the run accepts no document, so it has no mark.");
    else if (std::isfinite(run.threshold) && !run.recipe.isEmpty())
        note += ' ' + thresholdOrigin(run);
    return Figure{"threshold-curve-" + run.task.name,
                  tr("%1: precision against recall as the threshold moves").arg(shownTask(run.task)),
                  note.trimmed(), provenance(corpus, run.system), plot};
}

Figure rejectionRatesFigure(const Corpus& corpus, const Results& results)
{
    DotPlot plot{.series = {{}},
                 .panels = {{.axis = {tr("Outsiders rejected (%)"), Axis::Percent, 0, 1}},
                            {.axis = {tr("Known authors rejected (%)"), Axis::Percent, 0, 1}},
                            {.axis = {tr("AUC (%)"), Axis::Percent, 0, 1}, .referenceName = tr("chance")}}};
    for (const Result& result : results) {
        const Rejection rejection = rejectionOf(result);
        const Selection rejected = result.predictedAs(result.outsider);
        const Selection known = knownAuthorsDocuments(result);
        const auto add = [&](int panel, const Estimate& estimate, const QString& what, const Selection& shown) {
            plot.panels[panel].dots.push_back({sizeOf(plot.rows), 0, estimate, formatPercent(estimate.value, 0),
                                               linkTo(result, what, shown)});
        };
        add(0, rejection.outsidersRejected, tr("outsiders, rejected"), without(rejected, known));
        add(1, rejection.knownRejected, tr("known authors, rejected"), intersected(rejected, known));
        add(2, rejection.auc, tr("all test documents"), result.run->documents);
        plot.panels[2].references.push_back(0.5);
        plot.rows.push_back(
            {shownTask(result.task()),
             tr("%1 known, %2 outside").arg(formatCount(rejection.known), formatCount(rejection.outsiders))});
    }
    if (std::ranges::all_of(results, [](const Result& result) { return result.run->confidences.empty(); }))
        plot.panels.pop_back();
    return {"rejection-rates", tr("Telling known authors from outsiders"),
            tr("Shares of documents given to Someone else, with 95% Wilson intervals; AUC with DeLong’s or "
               "Newcombe’s."),
            provenance(corpus, results[0].run->system), plot};
}

} // namespace ductus
