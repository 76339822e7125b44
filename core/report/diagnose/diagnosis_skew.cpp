#include "core/analysis/errors/rejection.h"
#include "core/analysis/errors/separation.h"
#include "core/base/wording.h"
#include "core/report/blocks/sheet.h"
#include "core/report/diagnose/diagnosis.h"
#include "core/report/results/confusion_sheet.h"
#include "core/report/results/rejection_figures.h"
#include "core/report/results/rejection_tables.h"
#include "core/report/results/skew_blocks.h"

namespace ductus {
namespace {

/// The diagnosed result among those of the other genres in its setting.
Results acrossGenres(const Diagnosis& diagnosis)
{
    const Result& own = diagnosis.result();
    if (own.task().genre.isEmpty())
        return {own};
    Results results = evaluateSystem(diagnosis.corpus(), diagnosis.runs(), diagnosis.run().system);
    std::erase_if(results, [&](const Result& other) {
        return other.task().setting != own.task().setting || other.labels != own.labels ||
               other.run->classes != own.run->classes || !other.run->hasScores() ||
               other.hasGold() != own.hasGold();
    });
    return inDisplayOrder(results);
}

QString aucText(const Estimate& auc)
{
    const int decimals = auc.value > 0.98 ? 3 : 2;
    const QString value = formatNumber(auc.value, decimals);
    return isDefined(auc.low) ? value + ' ' + intervalCell(auc, decimals).text.replace(' ', u'\u00a0') : value;
}

std::vector<double> finiteOnly(std::vector<double> scores)
{
    std::erase_if(scores, [](double score) { return !std::isfinite(score); });
    return scores;
}

Axis scoreAxis(const Diagnosis& diagnosis, const Results& results)
{
    Axis axis{diagnosis.run().classes.size() == 2
                  ? tr("Score for %1").arg(shownClass(diagnosis.className()))
                  : tr("Lead of %1 over the best other class").arg(shownClass(diagnosis.className())),
              Axis::Linear, -0.1, 0.1};
    for (const Result& result : results) {
        std::vector<double> scores = finiteOnly(decisionScores(*result.run, diagnosis.label()));
        std::ranges::sort(scores);
        axis.low = std::fmin(axis.low, quantile(scores, 0.002));
        axis.high = std::fmax(axis.high, quantile(scores, 0.998));
    }
    const double padding = (axis.high - axis.low) / 12;
    axis.low -= padding;
    axis.high += padding;
    return axis;
}

Figure densitiesFigure(const Diagnosis& diagnosis, const Results& results, double threshold)
{
    const bool hasGold = diagnosis.result().hasGold();
    RidgePlot plot{.axis = scoreAxis(diagnosis, results),
                   .threshold = threshold,
                   .below = tr("← %1").arg(shownClass(diagnosis.restName())),
                   .above = tr("%1 →").arg(shownClass(diagnosis.className())),
                   .noteTitle = hasGold ? tr("AUC [95% CI]") : QString()};
    plot.series =
        hasGold ? std::vector{diagnosis.classSeries(), diagnosis.restSeries()} : std::vector<Series>(1);
    for (Series& series : plot.series)
        series.name = hasGold ? tr("true: %1").arg(series.name) : QString();

    for (const Result& result : results) {
        const std::vector<double> scores = decisionScores(*result.run, diagnosis.label());
        const ScoreSample sample =
            hasGold ? splitByTruth(result, diagnosis.label(), scores) : ScoreSample{scores};
        RidgePlot::Row row{.label = placeOf(result.task()),
                           .note = hasGold ? aucText(aucOf(result, diagnosis.label())) : QString(),
                           .strong = result.run == diagnosis.result().run};
        row.curves = densities({finiteOnly(sample.positives), finiteOnly(sample.negatives)}, plot.axis.low,
                               plot.axis.high);
        row.curves.resize(plot.series.size());
        row.below = linkTo(result, tr("score up to %1").arg(formatNumber(threshold, 2)),
                           result.documentsWhere([&](int position) { return scores[position] <= threshold; }));
        row.above = linkTo(result, tr("score above %1").arg(formatNumber(threshold, 2)),
                           without(result.run->documents, row.below.documents));
        row.below.label = row.above.label = diagnosis.className();
        plot.rows.push_back(std::move(row));
    }
    const Task& task = diagnosis.run().task;
    return {diagnosis.id("score-densities"),
            tr("%1: where the scores fall")
                .arg(task.genre.isEmpty() ? taskTitle(task) : settingTitle(task.setting)),
            hasGold ? tr("Score densities by true class, each row scaled to its peak. AUC with DeLong’s or "
                         "Newcombe’s 95% interval; 0.50 is chance.")
                    : tr("Score densities, each row scaled to its peak."),
            diagnosis.footer(), plot};
}

/// The class against all others.
Confusion twoWayConfusion(const Diagnosis& diagnosis, const Result& result)
{
    if (result.labels.size() == 2)
        return confusionOf(result, indices(2));
    const QStringList names{diagnosis.className(), diagnosis.restName()};
    Confusion confusion{names, names, std::vector<Selection>(4)};
    for (int position = 0; position < sizeOf(result.truth); ++position)
        confusion
            .at(int(result.truth[position] != diagnosis.label()),
                int(result.run->predicted[position] != diagnosis.label()))
            .push_back(result.run->documents[position]);
    return confusion;
}

Figure whatIfFigure(const Diagnosis& diagnosis, const Results& results, double threshold)
{
    MatrixPlot plot{.gridColumns = {}};
    double accuracy = undefined;
    for (const Result& actual : results) {
        const Result moved = withThreshold(diagnosis.corpus(), actual, diagnosis.label(), threshold);
        const Confusion confusion = twoWayConfusion(diagnosis, moved);
        plot.rows = shownClasses(confusion.rows);
        plot.columns = shownClasses(confusion.columns);
        plot.panels.push_back(
            {0, sizeOf(plot.gridColumns), confusionCells(moved, confusion, CellMeasure::RowShare)});
        plot.gridColumns.append(placeOf(actual.task()));
        for (MatrixPlot::Cell& cell : plot.panels.back().cells) {
            if (threshold != 0)
                cell.link.caption += ' ' + tr("(what-if, threshold %1)").arg(formatSigned(threshold, 2));
        }
        if (actual.run == diagnosis.result().run)
            accuracy = moved.scores.accuracy.value;
    }
    const QString scope = scopeOf(diagnosis.run().task);
    const QString actual = formatNumber(diagnosis.result().scores.accuracy.value, 3);
    return {diagnosis.id("what-if"),
            threshold == 0 ? tr("%1, the accuracy at the model’s own threshold is %2").arg(scope, actual)
                           : tr("%2, the accuracy at the what-if threshold %1 would be %3, not %4")
                                 .arg(formatSigned(threshold, 2), scope, formatNumber(accuracy, 3), actual),
            tr("Rows: true; columns: predicted. Cells give the share of their row, and the count. Any other "
               "threshold is a what-if that "
               "uses the test labels, and is not a result."),
            diagnosis.footer(), plot};
}

QList<QPointF> thinned(const QList<QPointF>& points)
{
    constexpr int most = 400;
    QList<QPointF> kept;
    for (int index = 0; index < points.size() - 1; index += sizeOf(points) / most + 1)
        kept.append(points[index]);
    return kept << points.back();
}

Figure curvesFigure(const Diagnosis& diagnosis, const RankingCurves& curves)
{
    const Result& result = diagnosis.result();
    const ClassScores& scores = result.scores.classes[diagnosis.label()];
    const double prevalence = ratio(scores.support, result.scores.documents);
    const Link predicted = diagnosis.link(tr("predicted %1").arg(shownClass(diagnosis.className())),
                                          result.predictedAs(diagnosis.label()));
    const auto percent = [](const QString& title) { return Axis{title + " (%)", Axis::Percent, 0, 1}; };

    XyPlot plot{{{{}, diagnosis.classSeries().ink}, {tr("The model’s own answers")}}};
    plot.panels.push_back({percent(tr("False positive rate")),
                           percent(tr("Recall")),
                           {{ratio(scores.predicted - scores.correct, result.scores.documents - scores.support),
                             {scores.recall.value},
                             1,
                             undefined,
                             {},
                             predicted}},
                           {{0, thinned(curves.roc)}},
                           {{{0, 0}, {1, 1}, tr("chance")}}});
    plot.panels.push_back({percent(tr("Recall")),
                           percent(tr("Precision")),
                           {},
                           {{0, thinned(curves.precisionRecall)}},
                           {{{0, prevalence}, {1, prevalence}, tr("chance")}}});
    if (scores.predicted > 0)
        plot.panels[1].points.push_back(
            {scores.recall.value, {scores.precision.value}, 1, undefined, {}, predicted});
    return {diagnosis.id("curves"),
            tr("%1: how well the score ranks %2 first")
                .arg(taskTitle(result.task()), shownClass(diagnosis.className())),
            tr("ROC curve, AUC %1; precision against recall, average precision %2.")
                    .arg(aucText(aucOf(result, diagnosis.label())), formatNumber(curves.averagePrecision, 2)) +
                (result.labels.size() > 2 ? ' ' + tr("The answers depend on the other classes’ scores too, so "
                                                     "their dot may lie off the curve.")
                                          : QString()),
            diagnosis.footer(), plot};
}

/// The what-if of a run that rejects below a threshold: that one moves, whichever class is examined.
std::vector<Figure> rejectionWhatIf(const Diagnosis& diagnosis, double threshold)
{
    const Result& actual = diagnosis.result();
    Figure strip = confidenceStripFigure(diagnosis.corpus(), actual, threshold);
    std::get<StripPlot>(strip.plot).isMovable = true;
    if (!actual.hasGold())
        return {strip};

    const bool isOwn = threshold == ownThreshold(diagnosis.run());
    const Result moved = withConfidenceThreshold(diagnosis.corpus(), actual, threshold);
    const QString measure = actual.verifies() ? tr("F1") : tr("micro F1");
    const QString f1 = formatNumber(actual.scores.micro.f1, 3);
    const QString at = confidenceText(diagnosis.run(), threshold);
    Figure matrix = rejectionMatrixFigure(diagnosis.corpus(), moved);
    matrix.id = diagnosis.id("what-if");
    matrix.title =
        isOwn ? tr("At the run’s own threshold, the %2 on %1 is %3").arg(shownTask(actual.task()), measure, f1)
              : tr("What-if: at threshold %1, the %3 on %2 is %4, not %5")
                    .arg(at, shownTask(actual.task()), measure, formatNumber(moved.scores.micro.f1, 3), f1);
    matrix.subtitle +=
        ' ' + tr("Any other threshold is a what-if that uses the test labels, and is not a result.");
    if (!actual.verifies() && !actual.run->hasScores())
        matrix.subtitle +=
            ' ' + tr("The run names no author where it rejects, so lowering it changes nothing.");
    for (MatrixPlot::Cell& cell : std::get<MatrixPlot>(matrix.plot).panels[0].cells)
        cell.link.caption += isOwn ? QString() : ' ' + tr("(what-if, threshold %1)").arg(at);
    return {strip, matrix,
            std::get<Figure>(precisionRecallBlock(diagnosis.corpus(), actual, isOwn ? nullptr : &moved))};
}

QString signalSentence(const Estimate& auc, bool skewed)
{
    if (!isDefined(auc.low))
        return {};
    if (auc.high < 0.5)
        return tr("The scores rank the classes the wrong way round (AUC %1).").arg(aucText(auc));
    if (!auc.excludes(0.5))
        return tr("The scores do not clearly tell the classes apart at any threshold (AUC %1).")
            .arg(aucText(auc));
    return skewed ? tr("The threshold is off, but the scores still carry signal (AUC %1).").arg(aucText(auc))
                  : tr("The scores carry signal (AUC %1).").arg(aucText(auc));
}

} // namespace

std::vector<Figure> thresholdFigures(const Diagnosis& diagnosis, double threshold)
{
    if (!isDefined(threshold))
        threshold = ownThreshold(diagnosis.run());
    if (hasThreshold(diagnosis.run()))
        return rejectionWhatIf(diagnosis, threshold);
    if (!diagnosis.run().hasScores())
        return {};
    const Results results = acrossGenres(diagnosis);
    std::vector<Figure> figures{densitiesFigure(diagnosis, results, threshold)};
    if (diagnosis.result().hasGold())
        figures.push_back(whatIfFigure(diagnosis, results, threshold));
    return figures;
}

Sheet skewSheet(const Diagnosis& diagnosis, double threshold)
{
    const Result& result = diagnosis.result();
    const Skew skew = skewOf(result, diagnosis.label());
    Sheet sheet{(skewSentence(result, skew) + ' ' +
                 signalSentence(aucOf(result, diagnosis.label()), skew.exceedsChance()))
                    .trimmed()};
    if (result.hasGold() && result.outsider >= 0) {
        const QString signal = signalSentence(rejectionOf(result).auc, false);
        sheet.headline =
            (rejectionSentence(result) + ' ' + (result.verifies() ? signal : skewSentence(result, skew)))
                .trimmed();
    }
    for (Figure& figure : thresholdFigures(diagnosis, threshold))
        sheet.blocks.emplace_back(std::move(figure));
    if (!result.run->hasScores() && !hasThreshold(*result.run)) {
        sheet.blocks.emplace_back(Remark{tr("%1 gave no scores, so there are no distributions, curves or AUC.")
                                             .arg(shownSystem(result.run->system))});
        sheet.blocks.emplace_back(shareFigures(diagnosis.corpus(), {result})[0]);
    }
    if (!result.hasGold()) {
        sheet.blocks.emplace_back(Remark{tr("There is no gold, so there are no curves, AUC or what-if.")});
        return withCautions(std::move(sheet), diagnosis.corpus(), {diagnosis.result()});
    }
    if (result.outsider >= 0)
        sheet.blocks.emplace_back(result.verifies() ? verificationTable({result}) : outsidersTable({result}));
    if (result.run->hasScores() && !result.verifies()) {
        if (const RankingCurves curves = rankingCurves(
                splitByTruth(result, diagnosis.label(), classScores(*result.run, diagnosis.label())));
            !curves.roc.isEmpty())
            sheet.blocks.emplace_back(curvesFigure(diagnosis, curves));
    }
    sheet.blocks.emplace_back(
        skewTable(withGold(evaluateSystem(diagnosis.corpus(), diagnosis.runs(), result.run->system))));
    return withCautions(std::move(sheet), diagnosis.corpus(), {diagnosis.result()});
}

} // namespace ductus
