#include "core/metrics/paired.h"
#include "core/metrics/ranking_curves.h"
#include "core/metrics/scores.h"
#include "core/metrics/significance.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

void expectEstimate(const Estimate& actual, const Estimate& expected, double tolerance = 1e-9)
{
    EXPECT_NEAR(actual.value, expected.value, 1e-9);
    EXPECT_NEAR(actual.low, expected.low, tolerance);
    EXPECT_NEAR(actual.high, expected.high, tolerance);
}

void expectAverage(const Average& actual, const Average& expected)
{
    EXPECT_NEAR(actual.precision, expected.precision, 1e-6);
    EXPECT_NEAR(actual.recall, expected.recall, 1e-6);
    EXPECT_NEAR(actual.f1, expected.f1, 1e-6);
}

Average measuresOf(const ClassScores& scores)
{
    return {scores.precision.value, scores.recall.value, scores.f1.value};
}

std::vector<int> pairedUnits(int onlyFirst, int onlySecond, int agreed)
{
    std::vector<int> units(onlyFirst, 1);
    units.insert(units.end(), onlySecond, -1);
    units.insert(units.end(), agreed, 0);
    return units;
}

Estimate pairedBootstrap(const PairedDesign::Differences& strata, Seed seed)
{
    std::vector<std::vector<int>> groups;
    for (const std::vector<int>& stratum : strata)
        groups.emplace_back(stratum.size(), alone);
    return PairedDesign(groups).difference(strata, seed);
}

TEST(Scores, MatchScikitLearn)
{
    // precision_recall_fscore_support(truth, predicted, average=None, "micro", "macro" and "weighted")
    const Scores scores =
        score(std::vector{0, 0, 0, 0, 0, 1, 1, 1, 2, 2}, std::vector{0, 0, 0, 1, 1, 1, 1, 0, 2, 1}, 3);
    expectAverage(measuresOf(scores.classes[0]), {0.75, 0.6, 0.666667});
    expectAverage(measuresOf(scores.classes[1]), {0.4, 0.666667, 0.5});
    expectAverage(measuresOf(scores.classes[2]), {1, 0.5, 0.666667});
    expectAverage(scores.micro, {0.6, 0.6, 0.6});
    expectAverage(scores.macro, {0.716667, 0.588889, 0.611111});
    expectAverage(scores.weighted, {0.695, 0.6, 0.616667});
    // scipy.stats.binomtest(6, 10).proportion_ci(method="wilson")
    expectEstimate(scores.accuracy, {0.6, 0.3126737697, 0.8318196703});
    // The same for 3 of the 7 documents that are predicted or true, each end j mapped to 2j / (1 + j).
    const Scores overlap = score(std::vector{0, 0, 0, 0, 0, 1, 1}, std::vector{0, 0, 0, 1, 1, 0, 0}, 2);
    expectEstimate(overlap.classes[0].f1, {0.6, 0.273212, 0.856843}, 1e-6);
}

TEST(Scores, FollowPan2011WhenDocumentsAreUnansweredAndClassesAbsent)
{
    const std::vector truth{0, 0, 0, 0, 1, 1, 2, 2};
    const std::vector predicted{0, 0, noAnswer, 3, 1, 0, someoneElse, 0};
    // Elsewhere class 2 counts as 0, as with scikit-learn's labels=[0, 1, 2].
    EXPECT_DOUBLE_EQ(score(truth, predicted, 4).macro.precision, 0.5);
    const Scores scores = score(truth, predicted, 4, {}, Unpredicted::Skip);
    EXPECT_EQ(scores.answered, 6);
    EXPECT_DOUBLE_EQ(scores.accuracy.value, 0.375);
    // precision_recall_fscore_support(labels=[0, 1, 2, 3], average="micro")
    expectAverage(scores.micro, {0.5, 0.375, 0.428571});
    // The same with labels=[0, 1, 2] and "macro". Precision, by hand, skips class 2, which is never predicted.
    expectAverage(scores.macro, {(0.5 + 1) / 2, 0.333333, 0.388889});
    EXPECT_EQ(scores.macroClasses, 3);
    EXPECT_EQ(scores.macroPrecisionClasses, 2);
    EXPECT_FALSE(isDefined(scores.classes[2].precision.value));
    EXPECT_FALSE(isDefined(scores.classes[3].recall.value));
}

TEST(Scores, AreUndefinedWithoutGoldButPredictionsAreCounted)
{
    const Scores scores = score({}, std::vector{1, 1, 0}, 2);
    EXPECT_EQ(scores.classes[1].predicted, 2);
    EXPECT_THAT((std::vector{scores.accuracy.value, scores.micro.f1, scores.macro.f1, scores.weighted.f1,
                             scores.classes[1].precision.value}),
                testing::Each(testing::IsNan()));
}

TEST(Wilson, MatchesSciPy)
{
    // scipy.stats.binomtest(k, n).proportion_ci(method="wilson")
    expectEstimate(wilson(0, 10), {0, 0, 0.2775327999});
    expectEstimate(wilson(1, 3), {1.0 / 3, 0.0614919447, 0.7923403992});
    expectEstimate(wilson(81, 263), {81.0 / 263, 0.2552885199, 0.3662095770});
    expectEstimate(wilson(10, 10), {1, 0.7224672001, 1});
    EXPECT_FALSE(isDefined(wilson(0, 0).value));
}

TEST(McNemar, MatchesSciPy)
{
    // scipy.stats.binomtest(a, a + b).pvalue
    EXPECT_NEAR(mcNemar(0, 5), 0.0625, 1e-12);
    EXPECT_NEAR(mcNemar(1, 9), 0.021484375, 1e-12);
    EXPECT_NEAR(mcNemar(30, 12), 0.007915897334896727, 1e-12);
    EXPECT_NEAR(mcNemar(1362, 1233), 0.011966425539066428, 1e-12);
    EXPECT_EQ(mcNemar(0, 0), 1);
}

TEST(Holm, StepsDownNeverDecreasesAndStopsAtOne)
{
    // By hand: .005 × 6, .01 × 5, .03 × 4, .035 × 3 raised to .12, .6 × 2 cut to 1, and .7 raised to 1.
    EXPECT_THAT(holm(std::vector{0.01, 0.035, 0.03, 0.005, 0.7, 0.6}),
                testing::Pointwise(testing::DoubleNear(1e-12), std::vector{0.05, 0.12, 0.12, 0.03, 1.0, 1.0}));
}

TEST(Holm, LeavesUndefinedTestsOutOfTheFamily)
{
    std::vector<Estimate> tests{{0.04}, {undefined}, {0.01}};
    correctByHolm(tests, &Estimate::value);
    EXPECT_DOUBLE_EQ(tests[0].value, 0.04);
    EXPECT_FALSE(isDefined(tests[1].value));
    EXPECT_DOUBLE_EQ(tests[2].value, 0.02);
}

TEST(Densities, AreAsTallAsTheSharesAtAScore)
{
    // Of one class 80% have the score 1, and of the other 40%. The first alone would get a far narrower kernel.
    std::vector<double> first(100, 1);
    std::vector<double> second(100, 1);
    std::fill_n(first.begin(), 20, -1);
    std::fill_n(second.begin(), 60, -1);
    const std::vector<QList<QPointF>> curves = densities({first, second}, -1, 1);
    EXPECT_NEAR(curves[0].last().y() / curves[1].last().y(), 2, 1e-6);
}

TEST(Quantiles, MatchNumPy)
{
    // numpy.quantile([1, 2, 4, 8, 16], [0.025, 0.6, 1])
    const std::vector<double> values{1, 2, 4, 8, 16};
    EXPECT_NEAR(quantile(values, 0.025), 1.1, 1e-12);
    EXPECT_NEAR(quantile(values, 0.6), 5.6, 1e-12);
    EXPECT_EQ(quantile(values, 1), 16);
}

TEST(Bootstrap, MatchesSciPyWithinResamplingError)
{
    // scipy.stats.bootstrap(strata, mean of their means, method="percentile", n_resamples=100000)
    expectEstimate(pairedBootstrap({pairedUnits(60, 30, 110)}, 1), {0.15, 0.06, 0.24}, 0.008);
    expectEstimate(pairedBootstrap({pairedUnits(60, 30, 110), pairedUnits(5, 15, 30)}, 1),
                   {-0.025, -0.12, 0.07}, 0.008);
    EXPECT_FALSE(isDefined(pairedBootstrap({}, 1).value));
}

TEST(Bootstrap, DependsOnItsSeedAlone)
{
    const std::vector strata{pairedUnits(60, 30, 113), pairedUnits(5, 15, 33), pairedUnits(9, 8, 20)};
    EXPECT_EQ(pairedBootstrap(strata, 1).low, pairedBootstrap(strata, 1).low);
    EXPECT_NE(pairedBootstrap(strata, 1).low, pairedBootstrap(strata, 2).low);
}

TEST(Bootstrap, ResamplesAUnitAsAWhole)
{
    // By hand: a quarter of the resamples hold only the first group, and a quarter only the second.
    std::vector<int> groups(30, 0);
    groups.resize(40, 1);
    expectEstimate(PairedDesign({groups}).difference({pairedUnits(30, 10, 0)}, 1), {0.5, -1, 1});
}

} // namespace
} // namespace ductus
