#include "core/base/numbers.h"
#include "core/learn/across_genres.h"
#include "core/learn/ridge.h"
#include "core/learn/stacking.h"
#include "core/learn/subsets.h"
#include "tests/learn/training_sets.h"

namespace ductus {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::FloatNear;
using testing::Pointwise;

TEST(Ridge, AgreesWithScikitLearnWithAndWithoutAGroup)
{
    // RidgeClassifier with alpha = 0.5 × the rows' variance, fitted on all rows and then without rows 1 and 4.
    const TrainingSet training = denseSet({{1, 0, 0.5},
                                           {0.8F, 0.1F, 0},
                                           {0, 1, 0.2F},
                                           {0.2F, 0.7F, 0},
                                           {0, 0.3F, 1},
                                           {0.4F, 0, 0.9F},
                                           {0.5, 0.5, 0.5}},
                                          {0, 0, 1, 1, 2, 2, 0}, {1, 2, 1, 1, 1, 0.5, 1});
    const Ridge ridge(training, 0.5, Job());
    EXPECT_THAT(scoresFor(ridge.classifier(Job()), {0.3F, 0.6F, 0.1F}),
                Pointwise(FloatNear(0.01F), {-0.2275F, 0.1479F, -0.9204F}));
    EXPECT_THAT(ridge.scoresWithout({1, 4}, Job()),
                Pointwise(FloatNear(0.01F), {0.3801F, -0.2565F, -1.1236F, -0.6290F, -0.6128F, 0.2418F}));
}

TEST(Stacking, FindsTheMinimumThatSciPyFinds)
{
    const TrainingSet training = denseSet(std::vector<std::vector<float>>(8), {0, 0, 0, 0, 0, 1, 1, 1});
    const auto ofBothClasses = [](const std::vector<float>& first) {
        std::vector<float> scores;
        for (const float score : first)
            scores.insert(scores.end(), {score, -score});
        return scores;
    };
    const Stacking stacking = fitStacking(training, indices(8),
                                          {ofBothClasses({0.9F, 0.4F, 0.7F, 0.1F, 0.5, 0.2F, -0.6F, -0.3F}),
                                           {},
                                           ofBothClasses({0.3F, -0.5, 0.8F, -0.2F, 0.6F, -0.7F, 0.5, -0.1F})},
                                          {1, 0, 1}, 1, Job());
    EXPECT_THAT(stacking.factors, Pointwise(DoubleNear(0.005), {1.6361, 0.0, 0.8198}));
    EXPECT_THAT(stacking.offsets, Pointwise(DoubleNear(0.001), {-0.0056, 0.0056}));
    EXPECT_THAT(stacking.validation.viewShares, Pointwise(DoubleNear(0.002), {0.6479, 0.0, 0.3521}));
}

/// Three classes, and groups of four rows. The first family hints at the class; the second names the group.
TrainingSet rowsInGroups(int groupCount)
{
    Random random(5);
    std::vector<std::vector<float>> rows;
    std::vector<int> labels;
    std::vector<int> groups;
    for (int row = 0; row < 4 * groupCount; ++row) {
        groups.push_back(row / 4);
        labels.push_back(groups.back() % 3);
        std::vector<float>& values = rows.emplace_back(3 + groupCount);
        for (int label = 0; label < 3; ++label)
            values[label] = float(random.below(100) + (label == labels.back() ? 50 : 0)) / 100;
        values[3 + groups.back()] = 1;
    }
    TrainingSet training = denseSet(rows, labels);
    training.familyStarts = {0, 3};
    training.groups = groups;
    return training;
}

class BlendWithRidgeUpTo : public testing::TestWithParam<int> {
protected:
    std::unique_ptr<Classifier> blend(const TrainingSet& training, Options options = {}, int threads = 0) const
    {
        options["ridge_documents"] = GetParam();
        return fitted("blend", training, options, Job(threads));
    }
};

TEST_P(BlendWithRidgeUpTo, AViewThatOnlyKnowsTheGroupCountsLessOnceGroupsAreHeldOut)
{
    TrainingSet training = rowsInGroups(90);
    EXPECT_GT(blend(training)->validation()->viewShares[0], 0.5);
    training.groups.clear();
    EXPECT_LT(blend(training)->validation()->viewShares[0], 0.5);
}

TEST_P(BlendWithRidgeUpTo, ShrinkageHoldsTheViewsToTheirPriors)
{
    const TrainingSet training = rowsInGroups(30);
    EXPECT_THAT(blend(training, {{"shrinkage", 1e6}})->validation()->viewShares,
                Pointwise(DoubleNear(0.001), {0.5, 0.5, 0.0}));
    EXPECT_THAT(blend(training, {{"shrinkage", 1e6}, {"joint", true}})->validation()->viewShares,
                Pointwise(DoubleNear(0.001), {0.25, 0.25, 0.5}));
}

TEST_P(BlendWithRidgeUpTo, IsLinearWithScoresAroundZeroAtAnyThreadCount)
{
    const TrainingSet training = rowsInGroups(30);
    const auto classifier = blend(training, {{"joint", true}}, 1);
    EXPECT_NE(dynamic_cast<const LinearClassifier*>(classifier.get()), nullptr);
    const std::vector<float> scores = allScores(*classifier, training);
    for (std::size_t first = 0; first < scores.size(); first += 3)
        EXPECT_NEAR(scores[first] + scores[first + 1] + scores[first + 2], 0, 1e-4);
    EXPECT_EQ(allScores(*blend(training, {{"joint", true}}, 4), training), scores);
}

TEST_P(BlendWithRidgeUpTo, WeighsViewsEquallyIfNothingCanBeHeldOut)
{
    const TrainingSet training = rowsInGroups(3);
    const auto classifier = blend(training);
    EXPECT_THAT(classifier->validation()->rows, testing::IsEmpty());
    EXPECT_THAT(classifier->validation()->viewShares, ElementsAre(0.5, 0.5, 0));
    const std::vector<float> scores = classifier->scores(training.rows.row(4));
    EXPECT_EQ(std::ranges::max_element(scores) - scores.begin(), 1);
}

INSTANTIATE_TEST_SUITE_P(Documents, BlendWithRidgeUpTo, testing::Values(0, 1000));

TEST(HeldOutRows, AreAFifthOfEachClassInWholeGroups)
{
    const TrainingSet training = rowsInGroups(30);
    std::vector<int> ofClass(3);
    std::vector<int> ofGroup(30);
    for (const int row : fifthToHoldOut(training)) {
        ++ofClass[training.labels[row]];
        ++ofGroup[training.groups[row]];
    }
    EXPECT_THAT(ofClass, ElementsAre(8, 8, 8));
    EXPECT_THAT(ofGroup, testing::Each(testing::AnyOf(0, 4)));
}

TEST(AcrossGenres, AFeatureKeepsTheShareOfGenresThatAgreeOnIt)
{
    // The columns agree, reverse, occur in one genre, and only mark a genre. The third genre has one class.
    TrainingSet training =
        denseSet({{1, 1, 1, 1}, {0, 0, 0, 1}, {2, 0, 0, 0}, {1, 1, 0, 0}, {0, 5, 0, 0}}, {0, 1, 0, 1, 0});
    training.genres = {0, 0, 1, 1, 2};
    EXPECT_THAT(agreementOfGenres(training, Job()), ElementsAre(1, 0, 0.5, 0));
}

TEST(AcrossGenres, CentringCountsEachClassOfEachGenreOnce)
{
    TrainingSet training = denseSet({{4}, {6}, {1}, {3}, {-1}}, {0, 0, 1, 0, 1});
    training.genres = {0, 0, 0, 1, 1};
    // The four means are 5, 1, 3 and −1.
    EXPECT_THAT(offsetsCentringGenres(training, LinearClassifier(2, {1, 0}), Job()), ElementsAre(-2, 2));
}

} // namespace
} // namespace ductus
