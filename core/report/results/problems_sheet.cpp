#include "core/report/results/problems_sheet.h"

#include "core/analysis/errors/problem_scores.h"
#include "core/report/blocks/json.h"

namespace ductus {

Sheet problemsSummary(const Corpus& corpus, const Results& results)
{
    const Results scored = withGold(results);
    const QString system = shownSystem(scored[0].run->system);
    std::vector<double> aucs;
    for (const Result& result : scored)
        aucs.push_back(problemScoresOf(result).auc.value);
    if (scored.size() > 1)
        return {tr("The mean AUC of %1 over %2 collections of problems is %3.")
                    .arg(system, formatCount(std::ranges::count_if(aucs, isDefined)),
                         formatNumber(meanOfDefined(aucs), 3))};
    const ProblemScores scores = problemScoresOf(scored[0]);
    const QString problems = counted(scored[0].scores.documents, "%n problem", "%n problems");
    if (!isDefined(scores.auc.value))
        return {tr("On %2, the c@1 of %1 is %3.").arg(system, problems, formatNumber(scores.cAt1, 3))};
    return {.headline =
                tr("On %2, %1 has an AUC of %3 and a c@1 of %4.")
                    .arg(system, problems, formatNumber(scores.auc.value, 3), formatNumber(scores.cAt1, 3)),
            .subline = (corpus.conventions.scoring == Scoring::Pan2020
                            ? tr("The official score, the mean of five measures, is %1.")
                            : tr("The official score, AUC × c@1, is %1."))
                           .arg(formatNumber(scores.official(corpus.conventions.scoring), 3))};
}

Table problemsTable(const Corpus& corpus, const Results& results)
{
    const bool arePairs = corpus.conventions.scoring == Scoring::Pan2020;
    Table table{"verification",
                tr("Verification"),
                tr("A score of exactly 0.5 is no answer, and so is a problem that is left out."),
                {{tr("Task")},
                 {tr("Problems")},
                 {tr("Wrong")},
                 {tr("No answer")},
                 {tr("AUC"), tr("How well the confidence ranks the known author first, at any threshold")},
                 {tr("95% interval")},
                 {tr("c@1"), tr("Accuracy, with each unanswered document credited at that accuracy")}}};
    if (arePairs)
        table.headings.insert(
            table.headings.end(),
            {{tr("F1"), tr("Of “same author”, over the problems that have an answer")},
             {tr("F0.5u"), tr("F-score that favours precision and counts no answer as a miss")},
             {tr("Brier"), tr("One minus the mean squared error of the scores")},
             {tr("Overall"), tr("The mean of the five")}});
    else
        table.headings.push_back({tr("AUC × c@1")});
    for (const Result& result : results) {
        const ProblemScores scores = problemScoresOf(result);
        const Selection unanswered = result.predictedAs(noAnswer);
        std::vector<Cell> cells{
            textCell(shownTask(result.task())),
            countCell(result.scores.documents),
            result.hasGold() ? documentsCell(linkTo(result, tr("errors"), without(result.errors(), unanswered)))
                             : missingCell(),
            documentsCell(linkTo(result, tr("No answer"), unanswered)),
            shareCell(scores.auc.value),
            intervalCell(scores.auc),
            shareCell(scores.cAt1)};
        if (arePairs)
            cells.insert(cells.end(),
                         {shareCell(scores.answered.f1), shareCell(scores.f05u), shareCell(scores.brier)});
        cells.push_back(shareCell(scores.official(corpus.conventions.scoring)));
        table.rows.push_back({cells, allTestedLink(result)});
    }
    return table;
}

QJsonObject problemsJson(const Result& result)
{
    const ProblemScores scores = problemScoresOf(result);
    return {{"precision", jsonNumber(scores.answered.precision)},
            {"recall", jsonNumber(scores.answered.recall)},
            {"f1", jsonNumber(scores.answered.f1)},
            {"auc_times_c_at_1", jsonNumber(scores.product())},
            {"brier", jsonNumber(scores.brier)},
            {"overall", jsonNumber(scores.overall())}};
}

} // namespace ductus
