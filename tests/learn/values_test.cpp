#include "core/base/numbers.h"
#include "core/experiment/recipe_lookup.h"
#include "core/experiment/runner.h"
#include "tests/learn/training_sets.h"
#include "tests/support/corpora.h"

#include <xgboost/c_api.h>

namespace ductus {
namespace {

auto nearly(const std::vector<float>& expected, float tolerance = 1e-4)
{
    return testing::Pointwise(testing::FloatNear(tolerance), expected);
}

/// The expected scores are scikit-learn 1.2's, less their mean over the classes where the learner's are.
class SevenRows : public testing::Test {
protected:
    std::vector<float> scores(const QString& learner, const Options& options = {}) const
    {
        return scoresFor(*fitted(learner, training, options), {2, 0, 1, 3});
    }

    TrainingSet training = denseSet(
        {{3, 0, 1, 0}, {2, 1, 0, 0}, {0, 4, 1, 1}, {1, 2, 0, 3}, {0, 0, 5, 2}, {1, 0, 2, 2}, {0, 1, 3, 0}},
        {0, 0, 1, 1, 2, 2, 2}, {1, 2, 1, 0.5, 1, 3, 1});
};

TEST_F(SevenRows, NaiveBayesGivesMultinomialNbsLogProbabilities)
{
    EXPECT_THAT(scores("naive-bayes", {{"smoothing", 0.5}}), nearly({-1.94849, -0.7741, 2.72259}));
    std::ranges::replace(training.labels, 2, 1);
    training.classCount = 2;
    EXPECT_THAT(scores("naive-bayes", {{"smoothing", 0.5}}), nearly({-2.1842, 2.1842}));
}

TEST_F(SevenRows, RocchioMeasuresToNearestCentroidsCentroids)
{
    // Minus half the squared distance, and the cosine times the row's length.
    EXPECT_THAT(scores("rocchio", {{"distance", "euclidean"}}), nearly({0.4963, -2.39259, 1.8963}));
    EXPECT_THAT(scores("rocchio"), nearly({-0.08723, -0.46206, 0.54929}));
}

TEST_F(SevenRows, DeltasAreDistancesAfterStandardScaler)
{
    EXPECT_THAT(scores("burrows-delta"), nearly({0.13436, -0.28996, 0.1556}));
    EXPECT_THAT(scores("cosine-delta"), nearly({-0.05543, -0.13195, 0.18738}));
}

TEST_F(SevenRows, NeighboursAreKNeighborsClassifiers)
{
    EXPECT_THAT(scores("neighbours", {{"k", 4}}), nearly({0.1479, 0.09821, 0.80463}));
    training.weights.clear();
    EXPECT_THAT(scores("neighbours", {{"k", 4}, {"votes", "equal"}}), nearly({0.25, 0.25, 0.5}));
}

TEST_F(SevenRows, BaselinesFollowTheClassesShares)
{
    const std::vector<float> shares{3 / 9.5, 1.5 / 9.5, 5 / 9.5};
    EXPECT_THAT(scores("majority"), nearly(shares));
    const auto guessed = [&](const Options& options) {
        const auto random = fitted("random", training, options);
        std::vector<float> found(3);
        for (int draw = 1; draw <= 4000; ++draw) {
            const std::vector<float> drawn = scoresFor(*random, {float(draw), 0, 1, 0});
            found[std::ranges::max_element(drawn) - drawn.begin()] += 1.0F / 4000;
        }
        return found;
    };
    EXPECT_THAT(guessed({}), nearly(shares, 0.03));
    EXPECT_THAT(guessed({{"chances", "equal"}}), nearly({0.333, 0.333, 0.333}, 0.03));
}

TEST(Learners, ThoseThatDrawDependOnTheSeed)
{
    const TrainingSet training = noisyRows(2);
    for (const char* learner : {"random", "trees", "impostors"})
        EXPECT_NE(allScores(*fitted(learner, training, {}, Job(), 1), training),
                  allScores(*fitted(learner, training, {}, Job(), 2), training));
}

TEST(Trees, OneTestHasTheLeavesOfANewtonStep)
{
    // From p = ½, each of a leaf's four rows has a gradient of ∓½ and a Hessian of ¼: 2 / (1 + λ) with λ = 1.
    const TrainingSet training = denseSet({{3}, {3}, {3}, {3}, {1}, {1}, {0}, {0}}, {0, 0, 0, 0, 1, 1, 1, 1});
    const auto trees = fitted("trees", training, {{"rounds", 1}, {"depth", 1}, {"learning_rate", 0.5}});
    EXPECT_THAT(scoresFor(*trees, {3}), nearly({0.5, -0.5}));
    EXPECT_THAT(scoresFor(*trees, {1}), nearly({-0.5, 0.5}));
    EXPECT_THAT(scoresFor(*trees, {0}), nearly({-0.5, 0.5}));
}

TEST(Trees, ScoreAsXgboostItselfDoes)
{
    // The columns are ever less tied to the class, so the learner keeps their order, on which ties depend.
    Random random(3);
    std::vector<std::vector<float>> rows;
    std::vector<int> labels;
    std::vector<float> values;
    std::vector<float> targets;
    for (int row = 0; row < 400; ++row) {
        labels.push_back(row % 2);
        targets.push_back(float(1 - row % 2));
        rows.emplace_back();
        for (const int lift : {4, 2, 0})
            values.push_back(rows.back().emplace_back(float(random.below(8) - 2 + lift * (row % 2)) / 7));
    }
    DMatrixHandle data = nullptr;
    BoosterHandle booster = nullptr;
    ASSERT_EQ(XGDMatrixCreateFromMat(values.data(), 400, 3, 0, &data), 0);
    XGDMatrixSetFloatInfo(data, "label", targets.data(), 400);
    XGBoosterCreate(&data, 1, &booster);
    for (const QString& setting : QString("nthread=1 objective=binary:logistic base_score=0.5 tree_method=hist "
                                          "max_bin=32 min_child_weight=0.1 max_depth=4 eta=0.2")
                                      .split(' '))
        XGBoosterSetParam(booster, qPrintable(setting.section('=', 0, 0)), qPrintable(setting.section('=', 1)));
    for (int round = 0; round < 10; ++round)
        XGBoosterUpdateOneIter(booster, round, data);
    bst_ulong count = 0;
    const float* margins = nullptr;
    ASSERT_EQ(XGBoosterPredict(booster, data, 1, 0, 0, &count, &margins), 0);
    std::vector<float> expected;
    for (const float margin : std::span(margins, count))
        expected.insert(expected.end(), {margin, -margin});
    XGBoosterFree(booster);
    XGDMatrixFree(data);

    const TrainingSet training = denseSet(rows, labels);
    EXPECT_THAT(allScores(*fitted("trees", training, {{"rounds", 10}, {"feature_share", 1.0}}), training),
                nearly(expected));
}

TEST(Impostors, GoByMinMaxSimilarity)
{
    // To (1, 1), the author has 2/8 and the impostor 1/2, though the author's cosine is 1. To (3, 3): 6/8 and
    // 1/6.
    const auto impostors = fitted("impostors", denseSet({{4, 4}, {1, 0}}, {0, 1}), {{"feature_share", 1.0}});
    EXPECT_THAT(scoresFor(*impostors, {1, 1}), nearly({0, 1}));
    EXPECT_THAT(scoresFor(*impostors, {3, 3}), nearly({1, 0}));
    EXPECT_THAT(scoresFor(*impostors, {0, 0}), nearly({0, 1}));
}

TEST(Impostors, ScoreTheShareOfRoundsWon)
{
    // The author wins only when a round keeps the first column and drops the second.
    const auto impostors = fitted("impostors", denseSet({{1, 0}, {0, 1}}, {0, 1}), {{"rounds", 1000}});
    EXPECT_THAT(scoresFor(*impostors, {1, 1}), nearly({0.25, 0.75}, 0.04));
}

TEST(Voting, AFamilyThatDisagreesVetoes)
{
    TrainingSet training = denseSet({{1, 0, 1, 0}, {0, 1, 0, 1}}, {0, 1});
    training.familyStarts = {0, 2};
    const auto vetoing = fitted("voting", training, {{"voters", "families"}});
    const std::vector<float> agreed = scoresFor(*vetoing, {1, 0, 1, 0});
    EXPECT_FALSE(vetoing->withholdsAnswer(agreed));
    EXPECT_THAT(agreed, nearly({1 + 1.0 / 12, -1 + 1.0 / 12}, 1.0 / 12));
    EXPECT_TRUE(vetoing->withholdsAnswer(scoresFor(*vetoing, {2, 0, 0, 1})));

    const auto counting = fitted("voting", training, {{"voters", "families"}, {"veto", 0.0}});
    const std::vector<float> split = scoresFor(*counting, {2, 0, 0, 1});
    EXPECT_FALSE(counting->withholdsAnswer(split));
    EXPECT_THAT(split, nearly({2.0 / 3 + 1.0 / 12, 1.0 / 3 + 1.0 / 12}, 1.0 / 12));
}

TEST(Voting, AVetoLeavesADocumentOfARunUnanswered)
{
    const Corpus corpus = genreCorpus();
    const auto unanswered = [&](double veto) {
        Recipe recipe = builtInRecipe("ngram-svm");
        recipe.learner = {&learnerNamed("voting"), {{"voters", "learners"}, {"veto", veto}}};
        qint64 count = 0;
        for (const RunPtr& run : runRecipe(corpus, recipe, corpus.tasks, {}, Job()))
            count += std::ranges::count(run->predicted, noAnswer);
        return count;
    };
    EXPECT_GT(unanswered(0.5), 0);
    EXPECT_EQ(unanswered(0), 0);
}

TEST(Learners, NaiveBayesAndRocchioCanBeExplained)
{
    for (const char* learner : {"naive-bayes", "rocchio"})
        EXPECT_NE(dynamic_cast<const LinearClassifier*>(fitted(learner, noisyRows(3)).get()), nullptr);
}

TEST(Learners, TheirBuiltInRecipesRun)
{
    const Corpus corpus = genreCorpus();
    for (const char* name : {"burrows-delta", "cosine-delta", "multi-task", "majority", "stylometric-trees"}) {
        const Runs runs = runRecipe(corpus, findRecipe(name, {}), {corpus.task("in-blog")}, {}, Job());
        EXPECT_EQ(runs.at(0)->system, name);
        EXPECT_THAT(runs.at(0)->predicted, testing::Each(testing::AnyOf(0, 1)));
    }
    EXPECT_TRUE(failsWith("verification only",
                          [&] { runRecipe(corpus, builtInRecipe("impostors"), corpus.tasks, {}, Job()); }));
}

} // namespace
} // namespace ductus
