#include "core/analysis/errors/comparison.h"
#include "core/analysis/errors/separation.h"
#include "core/metrics/significance.h"
#include "tests/support/diagnoses.h"

namespace ductus {
namespace {

const ScoreSample tiedSample{{0.5, 0.9, 0.8, 0.1, 0.8, 0.5, 0.3}, {0.3, 0.8, 0.5, 0, 0.4, 0.3, 0.2, 0.1}};

void expectCurve(const QList<QPointF>& curve, const std::vector<double>& xs, const std::vector<double>& ys)
{
    ASSERT_EQ(sizeOf(curve), sizeOf(xs));
    for (int index = 0; index < sizeOf(curve); ++index) {
        EXPECT_NEAR(curve[index].x(), xs[index], 1e-6) << index;
        EXPECT_NEAR(curve[index].y(), ys[index], 1e-6) << index;
    }
}

Result scoredResult(const Staged& staged, std::vector<float> scores)
{
    Run run = *staged.runs[0];
    run.scores = std::move(scores);
    return evaluate(staged.corpus, std::make_shared<const Run>(run));
}

TEST(Auc, CountsTiesAsHalfAndHasNewcombesIntervalOrWithManyDeLongs)
{
    // roc_auc_score of scikit-learn 1.2; the roots of Newcombe's equation by scipy.optimize.brentq.
    const Estimate auc = areaUnderRoc(tiedSample);
    EXPECT_NEAR(auc.value, 0.74107143, 1e-7);
    EXPECT_NEAR(auc.low, 0.44112322, 1e-6);
    EXPECT_NEAR(auc.high, 0.90592396, 1e-6);

    // From the matrix of all pairs in NumPy.
    ScoreSample fourfold;
    for (int copy = 0; copy < 4; ++copy) {
        std::ranges::copy(tiedSample.positives, std::back_inserter(fourfold.positives));
        std::ranges::copy(tiedSample.negatives, std::back_inserter(fourfold.negatives));
    }
    EXPECT_NEAR(areaUnderRoc(fourfold).low, 0.61430235, 1e-6);
    EXPECT_NEAR(areaUnderRoc(fourfold).high, 0.86784051, 1e-6);
}

TEST(Auc, NeedsBothKinds)
{
    EXPECT_FALSE(isDefined(areaUnderRoc({{1, 2}, {}}).value));
    EXPECT_TRUE(rankingCurves({{}, {1, 2}}).roc.isEmpty());
    const Estimate single = areaUnderRoc({{2}, {1, 2}});
    EXPECT_EQ(single.value, 0.75);
    EXPECT_NEAR(single.low, 0.16453400, 1e-6);
}

TEST(Curves, MatchScikitLearn)
{
    // roc_curve with drop_intermediate=False, precision_recall_curve and average_precision_score.
    const RankingCurves curves = rankingCurves(tiedSample);
    expectCurve(curves.roc, {0, 0, 0.125, 0.25, 0.375, 0.625, 0.75, 0.875, 1},
                {0, 0.1428571, 0.4285714, 0.7142857, 0.7142857, 0.8571429, 0.8571429, 1, 1});
    expectCurve(curves.precisionRecall,
                {0.1428571, 0.4285714, 0.7142857, 0.7142857, 0.8571429, 0.8571429, 1, 1},
                {1, 0.75, 0.7142857, 0.625, 0.5454545, 0.5, 0.5, 0.4666667});
    EXPECT_NEAR(curves.averagePrecision, 0.71057514, 1e-7);
}

TEST(FalseDiscoveryRate, NeverRisesAsPFallsAndKeepsTheOrder)
{
    // By rank, 5p / rank is .005, .075, .0667, .05 and .9; each takes the least from its rank on.
    const std::vector<double> pValues{0.04, 0.9, 0.001, 0.03, 0.04};
    EXPECT_THAT(benjaminiHochberg(pValues),
                testing::Pointwise(testing::DoubleNear(1e-12), {0.05, 0.9, 0.005, 0.05, 0.05}));
}

TEST(DetectableDifference, FollowsTheDisagreementsDownToSix)
{
    // (norm.ppf(.975) + norm.ppf(.8)) * sqrt(40) / 200 in SciPy.
    const auto detectable = [](int fixed, int broken) {
        std::vector<int> differences(fixed, 1);
        differences.resize(fixed + broken, -1);
        differences.resize(200);
        return PairedDesign({std::vector(200, alone)}).detectableDifference({differences});
    };
    EXPECT_NEAR(detectable(25, 15), 0.0885939, 1e-6);
    EXPECT_DOUBLE_EQ(detectable(1, 0), 0.03);
}

TEST(WhatIf, MovesTheDocumentsBetweenTheThresholdsInACopy)
{
    const Staged staged({{"test", "FFMM", "FMMM"}});
    const Result actual = scoredResult(staged, {1, -1, -0.25, 0.25, -0.75, 0.75, -2, 2});
    const Result moved = withThreshold(staged.corpus, actual, 1, 0.5);
    EXPECT_THAT(moved.run->predicted, testing::ElementsAre(0, 0, 1, 1));
    EXPECT_EQ(moved.scores.accuracy.value, 1);
    EXPECT_THAT(withThreshold(staged.corpus, actual, 0, -1).run->predicted, testing::ElementsAre(0, 0, 0, 1));
    EXPECT_THAT(actual.run->predicted, testing::ElementsAre(0, 1, 1, 1));
}

TEST(WhatIf, AmongThreeClassesALoserYieldsToTheRunnerUp)
{
    const Staged staged({{"test", "ABC", "AAB", "ABC"}});
    const Result actual = scoredResult(staged, {2, 0, 1, 1, 0, 0.75, 0, 1, 0.5});
    EXPECT_THAT(decisionScores(*actual.run, 0), testing::ElementsAre(1, 0.25, -1));
    EXPECT_THAT(withThreshold(staged.corpus, actual, 0, 0.5).run->predicted, testing::ElementsAre(0, 2, 1));
}

TEST(WhatIf, SaysWhatItIsAndLeavesTheStudysRunAlone)
{
    const Study study = plantedStudy();
    const Diagnosis diagnosis = diagnosisOf(study, "cross-news", "M");
    const std::vector<int> before = diagnosis.run().predicted;
    ASSERT_GT(std::ranges::count(before, 1), 0);
    EXPECT_THAT(blockOf<Figure>(skewSheet(diagnosis, 50), "what-if-cross-news").title,
                mentions("news, the accuracy at the what-if threshold +50.00 would be 0.500"));
    EXPECT_EQ(findRun(study.runs, "default", "cross-news")->predicted, before);
}

} // namespace
} // namespace ductus
