#include "core/analysis/errors/confusion.h"
#include "core/analysis/errors/rejection.h"
#include "core/report/diagnose/diagnosis.h"
#include "core/report/documents/annotated_document.h"
#include "core/report/results/results_json.h"
#include "core/study/study_filter.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/papers.h"

namespace ductus {
namespace {

using testing::ElementsAre;

/// A run without a model or scores, as an import gives it. Expected values below are worked by hand.
struct Rejecting {
    Rejecting(TaskKind kind, const Outcomes& outcomes, const std::function<void(Run&)>& finish)
    {
        Staged staged({outcomes});
        Run run = *staged.runs[0];
        run.task.kind = staged.corpus.tasks[0].kind = kind;
        finish(run);
        study = {std::make_shared<const Corpus>(staged.corpus), {std::make_shared<const Run>(run)}};
        result = evaluate(*study.corpus, study.runs[0]);
    }

    std::vector<int> positionsOf(const Selection& documents) const
    {
        std::vector<int> positions;
        for (const int document : documents)
            positions.push_back(positionIn(result.run->documents, document));
        return positions;
    }

    Study study;
    Result result;
};

Rejecting openRun(bool withConfidences = true, bool calibrated = false)
{
    return {TaskKind::Open, {"open", "AAABBXYZ", "AB!BB!!A", "AB"}, [&](Run& run) {
                if (withConfidences) {
                    run.confidences = {0.9F, 0.6F, 0.3F, 0.8F, 0.7F, 0.2F, 0.1F, 0.5F};
                    run.threshold = 0.4;
                }
                run.isCalibrated = calibrated;
            }};
}

Rejecting verificationRun(bool withConfidences = true)
{
    return {TaskKind::Verification, {"verify", "AAAXYXYX", "AAAAAAAA", "AX"}, [&](Run& run) {
                run.classes = QStringList{"A", outsiderClass};
                run.predicted = {0, 0, 1, 0, 1, 1, 1, noAnswer};
                if (withConfidences)
                    run.confidences = {0.9F, 0.7F, 0.3F, 0.8F, 0.4F, 0.2F, 0.1F, 0.5F};
            }};
}

std::vector<int> countsIn(const Confusion& confusion)
{
    std::vector<int> counts;
    for (const Selection& cell : confusion.cells)
        counts.push_back(sizeOf(cell));
    return counts;
}

TEST(OpenAttribution, ARejectedOutsiderIsNoErrorAndEarnsNothing)
{
    const Rejecting open = openRun();
    EXPECT_THAT(open.positionsOf(open.result.errors()), ElementsAre(1, 2, 7));
    EXPECT_DOUBLE_EQ(open.result.scores.accuracy.value, 3.0 / 8);
    EXPECT_DOUBLE_EQ(open.result.scores.micro.f1, 6.0 / 13);
    EXPECT_EQ(open.result.scores.macroClasses, 5);
    EXPECT_DOUBLE_EQ(open.result.scores.macro.recall, (1.0 / 3 + 1) / 5);

    const Rejection rejection = rejectionOf(open.result);
    EXPECT_DOUBLE_EQ(rejection.outsidersRejected.value, 2.0 / 3);
    EXPECT_DOUBLE_EQ(rejection.knownRejected.value, 1.0 / 5);
    EXPECT_DOUBLE_EQ(rejection.auc.value, 14.0 / 15);
}

TEST(OpenAttribution, OutsidersShareOneRowAndAbstentionsOneColumn)
{
    const Result result = openRun().result;
    const Confusion confusion = confusionOf(result, orderedLabels(result, ClassOrder::Name));
    EXPECT_THAT(confusion.rows, ElementsAre("A", "B", "Someone else"));
    EXPECT_EQ(confusion.columns, confusion.rows);
    EXPECT_THAT(countsIn(confusion), ElementsAre(1, 1, 1, 0, 2, 0, 1, 0, 2));
    EXPECT_THAT(countsIn(knownAgainstOutsiders(result)), ElementsAre(3, 1, 1, 0, 1, 2));
    const Confusion binned = binnedConfusion(result);
    EXPECT_EQ(binned.rowTotal(sizeBinCount), 3);
    EXPECT_EQ(binned.columnTotal(0), 3);
}

TEST(OpenAttribution, JsonKeepsEachOutsideAuthorAsTheMacroScoresDo)
{
    const Study study = openRun().study;
    const QJsonValue result = resultsJson(*study.corpus, study.runs)["results"].toArray()[0];
    EXPECT_THAT(result["classes"].toObject().keys(), ElementsAre("A", "B", "X", "Y", "Z"));
    EXPECT_EQ(result["errors"].toInt(), 3);
    EXPECT_EQ(result["outsiders"]["documents"].toInt(), 3);
    EXPECT_TRUE(result["verification"].isNull());
}

TEST(OpenAttribution, TheCurvePassesThroughTheRunAndAHigherThresholdRejectsMore)
{
    const Rejecting open = openRun();
    EXPECT_THAT(precisionAgainstRecall(open.result),
                ElementsAre(QPointF(0.125, 1), QPointF(0.25, 1), QPointF(0.375, 1), QPointF(0.375, 0.75),
                            QPointF(0.375, 0.6)));
    const Result strict = withConfidenceThreshold(*open.study.corpus, open.result, 0.65);
    EXPECT_DOUBLE_EQ(strict.scores.micro.f1, 6.0 / 11);
    EXPECT_THAT(open.positionsOf(strict.errors()), ElementsAre(1, 2));
    EXPECT_EQ(withConfidenceThreshold(*open.study.corpus, open.result, 0).run->predicted,
              open.result.run->predicted);
}

TEST(Verification, HasPansScores)
{
    const Result result = verificationRun().result;
    const Rejection rejection = rejectionOf(result);
    EXPECT_DOUBLE_EQ(result.scores.micro.f1, 2.0 / 3);
    EXPECT_DOUBLE_EQ(rejection.cAt1, (5 + 5.0 / 8) / 8);
    EXPECT_DOUBLE_EQ(rejection.f05u, 2.5 / 4);
    EXPECT_DOUBLE_EQ(rejection.auc.value, 11.0 / 15);
    EXPECT_NEAR(ownThreshold(*result.run), 0.7, 1e-5);
}

TEST(Rejecting, TheFilterAgreesWithTheScores)
{
    for (const Rejecting& each : {openRun(), verificationRun()}) {
        EXPECT_EQ(filterStudy(each.study, "correct:no", Job(), {}).documents, each.result.errors());
        EXPECT_EQ(filterStudy(each.study, "correct:yes", Job(), {}).documents,
                  without(each.result.run->documents, each.result.errors()));
    }
}

TEST(Rejecting, TheReaderGivesTheProbabilityAndTheThreshold)
{
    const Rejecting open = openRun(true, true);
    const RunPtr& run = open.result.run;
    EXPECT_EQ(annotateDocument(*open.study.corpus, run->documents[5], {.run = run}, Job()).verdict,
              "Predicted: Someone else. Probability 20%, below the threshold of 40%. The true author is an "
              "outsider.");
}

TEST(Rejecting, EveryViewWorksWithAndWithoutConfidences)
{
    for (const Rejecting& each : {openRun(), openRun(false), verificationRun(), verificationRun(false)}) {
        const Diagnosis diagnosis(each.study.corpus, each.study.runs, each.result.run);
        std::vector<Sheet> sheets = overviewOf(*each.study.corpus, each.study.runs);
        sheets.insert(sheets.end(),
                      {skewSheet(diagnosis), causeSheet(diagnosis, {}, Job()), modelSheet(diagnosis, Job()),
                       slicesSheet(diagnosis, Job()), errorsSheet(diagnosis), transferSheet(diagnosis, Job())});
        QStringList ids;
        for (const Sheet& sheet : sheets) {
            EXPECT_FALSE(sheet.headline.isEmpty());
            std::ranges::transform(sheet.blocks, std::back_inserter(ids), idOf);
        }
        const bool hasConfidences = !each.result.run->confidences.empty();
        EXPECT_TRUE(ids.contains(each.result.verifies() ? "verification" : "outsiders"));
        EXPECT_EQ(ids.contains("strip-" + each.result.task().name), hasConfidences);
        EXPECT_EQ(ids.contains("threshold-curve-" + each.result.task().name), hasConfidences);
        EXPECT_EQ(diagnosisJson(diagnosis, nullptr, Job())["outsiders"].toObject()["auc"].isDouble(),
                  hasConfidences);
    }
}

} // namespace
} // namespace ductus
