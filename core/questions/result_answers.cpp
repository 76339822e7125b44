#include "core/analysis/audit/audit.h"
#include "core/analysis/errors/class_view.h"
#include "core/analysis/ranking/system_comparison.h"
#include "core/questions/question_kinds.h"
#include "core/report/compare/comparison_sheet.h"
#include "core/report/overview/class_sheet.h"
#include "core/report/overview/summary_sheet.h"
#include "core/report/ranking/ranking_sheet.h"
#include "core/report/results/classes_sheet.h"
#include "core/report/results/compare_sheet.h"
#include "core/report/results/confusion_sheet.h"
#include "core/report/results/learning_sheet.h"
#include "core/report/results/runs_sheet.h"
#include "core/report/results/scores_sheet.h"
#include "core/report/results/seed_blocks.h"

namespace ductus {
namespace {

/// None if the question names no system.
Results resultsAskedFor(const Answers& answers, const Question& question)
{
    return question.system.isEmpty()
               ? Results()
               : evaluateSystem(*answers.study().corpus, answers.runsOf(question), question.system);
}

using ResultsSheet = std::function<Sheet(const Corpus&, const Results&)>;

Wording wordingOfResults(const Answers& answers, const Question& question, const ResultsSheet& make)
{
    return [corpus = answers.study().corpus, make, results = resultsAskedFor(answers, question)](const Job&) {
        return make(*corpus, inDisplayOrder(results));
    };
}

Wording wordingWithSeeds(const Answers& answers, const Question& question, const ResultsSheet& make)
{
    return wordingOfResults(answers, question,
                            [make, runs = answers.runsOf(question),
                             older = answers.study().olderRuns](const Corpus& corpus, const Results& results) {
                                return withSeeds(make(corpus, results), corpus, runs, older);
                            });
}

} // namespace

Runs comparedRuns(const Answers& answers, const Question& question)
{
    Runs runs = answers.runsOf(question);
    for (const RunPtr& run : answers.runsOf({.system = question.option("before")})) {
        if (question.tasks.isEmpty() || question.tasks.contains(run->task.name))
            runs.push_back(run);
    }
    return runs;
}

Wording answerSummary(const Answers& answers, const Question& question, const Job& job)
{
    const std::vector<Finding>* findings =
        question.options["audited"].toBool() ? &audit(*answers.study().corpus, job) : nullptr;
    return wordingOfResults(
        answers, question,
        [findings, older = answers.study().olderRuns](const Corpus& corpus, const Results& results) {
            return summarySheet(corpus, results, older, findings);
        });
}

Wording answerRuns(const Answers& answers, const Question& question, const Job& /*job*/)
{
    return [study = answers.study(), system = answers.runsOf(question)[0]->system](const Job&) {
        return runsSheet(*study.corpus, study.runs, study.olderRuns, system);
    };
}

Wording answerScores(const Answers& answers, const Question& question, const Job& /*job*/)
{
    return wordingWithSeeds(answers, question, scoresSheet);
}

Wording answerCompare(const Answers& answers, const Question& question, const Job& /*job*/)
{
    return wordingWithSeeds(answers, question, compareSheet);
}

Wording answerClasses(const Answers& answers, const Question& question, const Job& /*job*/)
{
    return wordingOfResults(answers, question, classesSheet);
}

Wording answerLearning(const Answers& answers, const Question& question, const Job& /*job*/)
{
    return wordingOfResults(answers, question, learningSheet);
}

Wording answerConfusion(const Answers& answers, const Question& question, const Job& /*job*/)
{
    const ConfusionView view{CellMeasure(choiceOf(question, "cells", choices::cells)),
                             ClassOrder(choiceOf(question, "order", choices::classOrders))};
    return wordingOfResults(answers, question, [view](const Corpus& corpus, const Results& results) {
        return confusionSheet(corpus, results, view);
    });
}

Wording answerClass(const Answers& answers, const Question& question, const Job& job)
{
    const CorpusPtr corpus = answers.study().corpus;
    return [corpus, view = classViewOf(*corpus, resultsAskedFor(answers, question), question.option("label"),
                                       job)](const Job&) { return classSheet(*corpus, view); };
}

Wording answerComparison(const Answers& answers, const Question& question, const Job& job)
{
    const Study& study = answers.study();
    std::optional<Runs> development;
    if (question.options["development"].toBool())
        development = answers.developmentRuns(question, job);
    BeforeAndAfter compared = beforeAndAfter(*study.corpus, comparedRuns(answers, question), study.olderRuns,
                                             development, question.option("before"), question.system,
                                             ScoreMeasure(choiceOf(question, "measure", measureNames())), job);
    compared.variants = variantsScored(study.runs, study.olderRuns, compared.test.taskNames());
    return [corpus = study.corpus, compared](const Job&) { return comparisonSheet(*corpus, compared); };
}

Wording answerRanking(const Answers& answers, const Question& question, const Job& job)
{
    return [corpus = answers.study().corpus, tested = answers.ranking(question, job),
            view = RankingView(choiceOf(question, "view", choices::rankingViews))](const Job& wording) {
        return rankingSheet(*corpus, *tested, view, wording);
    };
}

Wording answerDiagnosis(const Answers& answers, const Question& question, const Job& /*job*/)
{
    return diagnosisWording(answers.diagnosis(question), question, answers.study().annotations);
}

Wording diagnosisWording(const Diagnosis& diagnosis, const Question& question, const Annotations& annotations)
{
    return [diagnosis, question, annotations, view = question.option("view")](const Job& job) {
        if (view == u"cause")
            return causeSheet(diagnosis, question.option("group"), job);
        if (view == u"remedies")
            return remediesSheet(diagnosis, job);
        if (view == u"model")
            return modelSheet(diagnosis, job, question.options["fold"].toInt(1) - 1);
        if (view == u"slices")
            return slicesSheet(diagnosis, job);
        if (view == u"errors")
            return errorsSheet(diagnosis);
        if (view == u"review")
            return reviewSheet(diagnosis, ErrorSample::parse(question.option("sample")).value_or(ErrorSample()),
                               annotations);
        if (view == u"transfer")
            return transferSheet(diagnosis, job);
        if (view == u"rival")
            return rivalSheet(diagnosis, findRun(diagnosis.runs(), question.option("rival_system"),
                                                 question.option("rival_task")));
        return skewSheet(diagnosis, question.options["threshold"].toDouble(undefined));
    };
}

} // namespace ductus
