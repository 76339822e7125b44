#include "core/report/results/classes_sheet.h"

#include "core/analysis/errors/confusion.h"
#include "core/report/results/rejection_figures.h"
#include "core/report/results/rejection_tables.h"
#include "core/report/results/reliability_figure.h"

namespace ductus {
namespace {

struct Measure {
    QString name;
    QString help;
    Estimate ClassScores::*estimate;
    /// The documents in its denominator.
    Link (*link)(const Result& result, int label);
};

std::vector<Measure> measures()
{
    return {{tr("Precision"), tr("Correct out of those predicted"), &ClassScores::precision, predictedLink},
            {tr("Recall"), tr("Correct out of those that truly are"), &ClassScores::recall, trulyLink},
            {tr("F1"), tr("Harmonic mean of precision and recall"), &ClassScores::f1, trulyOrPredictedLink}};
}

bool isBalanced(const Result& result)
{
    return std::ranges::all_of(result.scores.classes, [&](const ClassScores& scores) {
        return scores.support == result.scores.classes[0].support;
    });
}

/// Names the estimates that rest on so little that a reader might take them too seriously.
QString thinEvidenceNote(const Results& results, const ResultGrid& grid)
{
    constexpr int fewPredictions = 10;
    QStringList thin;
    for (int index = 0; index < sizeOf(results); ++index) {
        const Result& result = results[index];
        for (int label = 0; grid.byGenre && label < result.labels.size(); ++label) {
            if (const int count = result.scores.classes[label].predicted; count <= fewPredictions)
                thin.append(tr("%1 in %2 (%3)")
                                .arg(shownClass(result.labels[label]), grid.rows[grid.places[index].row],
                                     formatCount(count)));
        }
    }
    return thin.isEmpty() ? QString()
                          : ' ' + tr("Precision rests on few predictions for %1.").arg(listed(thin, 3));
}

/// For results of one setting: a row for each genre and a colour for each class.
Figure genreScoresFigure(const Corpus& corpus, const Results& results)
{
    const ResultGrid grid(results);
    DotPlot plot{.rows = grid.dotRows(results)};
    const QStringList labels = allLabelsOf(results);
    for (const QString& label : labels)
        plot.series.push_back(classSeries(corpus, label));

    for (const Measure& measure : measures()) {
        DotPlot::Panel panel{.axis = {measure.name + " (%)", Axis::Percent, 0, 1}};
        for (int index = 0; index < sizeOf(results); ++index) {
            const Result& result = results[index];
            for (int label = 0; label < result.labels.size(); ++label) {
                const Estimate& estimate = result.scores.classes[label].*measure.estimate;
                panel.dots.push_back({grid.places[index].row, int(labels.indexOf(result.labels[label])),
                                      estimate, formatPercent(estimate.value, 0), measure.link(result, label)});
            }
        }
        if (std::ranges::all_of(results, isBalanced)) {
            panel.referenceName = tr("chance");
            panel.references.assign(plot.rows.size(), 1.0 / sizeOf(labels));
        }
        plot.panels.push_back(std::move(panel));
    }
    const Setting setting = results[0].task().setting;
    return {"classes-" + nameOf(setting),
            tr("%1 precision, recall and F1 by %2").arg(settingTitle(setting), corpus.target),
            tr("With 95% Wilson intervals.") + thinEvidenceNote(results, grid),
            provenance(corpus, results[0].run->system), plot};
}

/// For one task: a row for each class, or for the largest of many.
Figure taskScoresFigure(const Corpus& corpus, const Result& result)
{
    constexpr int maxRows = 15;
    std::vector<int> labels = firstOf(orderedLabels(result, ClassOrder::TrainingSize), maxRows);
    if (result.outsider >= maxRows)
        labels.push_back(result.outsider);
    DotPlot plot;
    for (const int label : labels) {
        plot.rows.push_back(
            {shownClass(result.labels[label]), "n = " + formatCount(result.scores.classes[label].support)});
        plot.series.push_back(result.hasManyClasses() ? Series() : classSeries(corpus, result.labels[label]));
        plot.series.back().name.clear();
    }
    for (const Measure& measure : measures()) {
        DotPlot::Panel& panel =
            plot.panels.emplace_back(DotPlot::Panel{.axis = {measure.name + " (%)", Axis::Percent, 0, 1}});
        for (int row = 0; row < sizeOf(labels); ++row) {
            const Estimate& estimate = result.scores.classes[labels[row]].*measure.estimate;
            panel.dots.push_back(
                {row, row, estimate, formatPercent(estimate.value, 0), measure.link(result, labels[row])});
        }
    }
    const QString shown =
        result.labels.size() == sizeOf(labels)
            ? tr("Classes by training size")
            : tr("The %1 of %2 classes with the most training documents")
                  .arg(formatCount(maxRows), formatCount(result.labels.size() - int(result.outsider >= 0)));
    return {"classes-" + result.task().name,
            tr("%1: precision, recall and F1 by %2").arg(taskTitle(result.task()), corpus.target),
            tr("%1, with 95% Wilson intervals.").arg(shown), provenance(corpus, result.run->system), plot};
}

Figure trainingSizeFigure(const Corpus& corpus, const Result& result)
{
    XyPlot plot{{{tr("Precision"), {Ink::Accent}, Marker::Ring}, {tr("Recall"), {Ink::Soft}, Marker::Dot}},
                {{{tr("Training documents (log scale)"), Axis::Log}, {"%", Axis::Percent, 0, 1}}}};
    int largest = 1;
    for (const ClassScores& scores : result.scores.classes)
        largest = std::max({largest, scores.predicted, scores.support});
    const std::vector<Measure> all = measures();
    for (const int series : {1, 0}) {
        for (int label = 0; label < result.labels.size(); ++label) {
            const double value = (result.scores.classes[label].*all[series].estimate).value;
            Link link = all[series].link(result, label);
            const double area = ratio(sizeOf(link.documents), largest);
            if (isDefined(value) && result.trainingSizes[label] > 0)
                plot.panels[0].points.push_back(
                    {double(result.trainingSizes[label]), {value}, series, area, {}, std::move(link)});
        }
    }
    return {"training-size-" + result.task().name,
            tr("%1: precision and recall against training size").arg(taskTitle(result.task())),
            tr("Two marks for each %1. The area is the number of test documents that a score rests on.")
                .arg(corpus.target),
            provenance(corpus, result.run->system), plot};
}

Table classScoresTable(const Results& results)
{
    const bool severalTasks = results.size() > 1;
    Table table{"classes",
                results.size() == 1 ? tr("%1: scores by class").arg(taskTitle(results[0].task()))
                                    : tr("Scores by class"),
                {},
                {classHeading(tr("Class")),
                 {tr("Training"), tr("Training documents")},
                 {tr("Test"), tr("Test documents that truly have the class")},
                 {tr("Predicted"), tr("Test documents given the class")}}};
    table.legend =
        tr("Training, test and predicted are numbers of documents, and the intervals are Wilson’s at 95%.");
    if (severalTasks)
        table.headings.insert(table.headings.begin(), {tr("Task")});
    const std::vector<Measure> all = measures();
    for (const Measure& measure : all)
        table.headings.insert(
            table.headings.end(),
            {{measure.name, measure.help}, {tr("%1 interval").arg(measure.name), tr("95% Wilson interval")}});

    for (const Result& result : results) {
        for (const int label : orderedLabels(result, ClassOrder::TrainingSize)) {
            const ClassScores& scores = result.scores.classes[label];
            Table::Row row{{textCell(shownClass(result.labels[label])), countCell(result.trainingSizes[label]),
                            countCell(scores.support), documentsCell(all[0].link(result, label))},
                           all[1].link(result, label)};
            if (severalTasks)
                row.cells.insert(row.cells.begin(), textCell(shownTask(result.task())));
            for (const Measure& measure : all) {
                const Estimate& estimate = scores.*measure.estimate;
                row.cells.insert(row.cells.end(), {shareCell(estimate.value, measure.link(result, label)),
                                                   intervalCell(estimate)});
            }
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

QString trainingSizeHeadline(const Result& result)
{
    const Confusion binned = binnedConfusion(result);
    const auto recall = [&](int bin) {
        Selection all;
        for (int column = 0; column < binned.columns.size(); ++column)
            all = united(all, binned.at(bin, column));
        return result.share(binned.at(bin, 0), all);
    };
    const Estimate largest = recall(0);
    const Estimate smallest = recall(sizeBinCount - 1);
    if (!isDefined(largest.value) || !isDefined(smallest.value) ||
        (largest.low <= smallest.high && smallest.low <= largest.high))
        return tr("%1, recall does not clearly depend on a class’s training size.").arg(scopeOf(result.task()));
    return tr("%1, recall is %2 for the largest quarter of the classes and %3 for the smallest.")
        .arg(scopeOf(result.task()), percentPhrase(largest.value), percentPhrase(smallest.value));
}

QString recallGapHeadline(const Results& results)
{
    QString headline = tr("No class is recalled clearly better than another: the intervals overlap.");
    double widest = 0;
    for (const Result& result : results) {
        const std::vector<int> byRecall = where(orderedLabels(result, ClassOrder::Recall), [&](int label) {
            return result.scores.classes[label].support > 0;
        });
        const Estimate& best = result.scores.classes[byRecall.front()].recall;
        const Estimate& worst = result.scores.classes[byRecall.back()].recall;
        if (best.low - worst.high > widest) {
            widest = best.low - worst.high;
            headline = tr("%1, recall is %2 for %3 and %4 for %5.")
                           .arg(scopeOf(result.task()), percentPhrase(best.value),
                                shownClass(result.labels[byRecall.front()]), percentPhrase(worst.value),
                                shownClass(result.labels[byRecall.back()]));
        }
    }
    return headline;
}

} // namespace

Sheet classesSheet(const Corpus& corpus, const Results& results)
{
    const Results scored = withGold(results);
    if (scored.empty())
        return {tr("Precision and recall need true labels, and these texts have none.")};

    Sheet sheet{scored[0].hasManyClasses() ? trainingSizeHeadline(scored[0]) : recallGapHeadline(scored)};
    if (const Results verified = ofKind(scored, TaskKind::Verification); verified.size() == scored.size()) {
        sheet.headline = scored.size() == 1 ? rejectionSentence(scored[0]) : sheet.headline;
        sheet.subline = fewPositivesNote(verified);
    }
    QMap<Setting, Results> byGenre;
    for (const Result& result : scored) {
        if (result.outsider >= 0)
            sheet.blocks.push_back(precisionRecallBlock(corpus, result));
        if (result.hasManyClasses())
            sheet.blocks.emplace_back(trainingSizeFigure(corpus, result));
        if (result.hasManyClasses() || result.task().genre.isEmpty())
            sheet.blocks.emplace_back(taskScoresFigure(corpus, result));
        else
            byGenre[result.task().setting].push_back(result);
    }
    for (const Results& ofSetting : byGenre)
        sheet.blocks.emplace_back(genreScoresFigure(corpus, ofSetting));
    for (Figure& figure : reliabilityFigures(corpus, scored))
        sheet.blocks.emplace_back(std::move(figure));
    sheet.blocks.emplace_back(classScoresTable(scored));
    return withCautions(std::move(sheet), corpus, results);
}

} // namespace ductus
