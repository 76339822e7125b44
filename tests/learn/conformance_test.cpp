// What every registered learner must do.
#include "core/base/numbers.h"
#include "core/base/registry.h"
#include "tests/learn/training_sets.h"

namespace ductus {
namespace {

class EveryLearner : public testing::TestWithParam<QString> {
protected:
    const Learner& learner = learnerNamed(GetParam());
    const std::vector<int> classCounts = learner.onlyVerifies ? std::vector{2} : std::vector{2, 5};

    void expectFiniteScores(const TrainingSet& training) const
    {
        const auto classifier = fitted(learner.name, training);
        std::vector<float> scores = allScores(*classifier, training);
        std::ranges::copy(classifier->scores({}), std::back_inserter(scores));
        EXPECT_EQ(sizeOf(scores), (training.rows.rowCount() + 1) * training.classCount);
        EXPECT_THAT(scores, testing::Each(testing::Truly([](float score) { return std::isfinite(score); })));

        NamedBlobs blobs;
        classifier->save(blobs);
        EXPECT_EQ(
            allScores(*learner.load(blobs, training.rows.columnCount, training.classCount, Job()), training),
            allScores(*classifier, training));
    }
};

/// Each class has eight columns of its own, and all share four.
TrainingSet separableRows(int classCount, Seed seed)
{
    Random random(seed);
    std::vector<std::vector<float>> rows;
    std::vector<int> labels;
    for (int row = 0; row < 20 * classCount; ++row) {
        labels.push_back(row % classCount);
        rows.emplace_back(8 * classCount + 4);
        for (int column = 0; column < sizeOf(rows.back()); ++column) {
            if (column / 8 == labels.back() || column / 8 == classCount)
                rows.back()[column] = float(50 + random.below(50)) / 100;
        }
    }
    return denseSet(rows, labels);
}

TEST_P(EveryLearner, TellsSeparableClassesApartUnlessItIsABaseline)
{
    for (const int classCount : classCounts) {
        const auto classifier = fitted(learner.name, separableRows(classCount, 1));
        const TrainingSet unseen = separableRows(classCount, 2);
        int right = 0;
        for (int row = 0; row < unseen.rows.rowCount(); ++row) {
            const std::vector<float> scores = classifier->scores(unseen.rows.row(row));
            right += std::ranges::max_element(scores) - scores.begin() == unseen.labels[row] &&
                     !classifier->withholdsAnswer(scores);
        }
        if (learner.name == "majority" || learner.name == "random")
            EXPECT_LT(right, 0.75 * unseen.rows.rowCount());
        else
            EXPECT_EQ(right, unseen.rows.rowCount());
    }
}

TEST_P(EveryLearner, GivesFiniteScoresThatSurviveSaving)
{
    for (const int classCount : classCounts)
        expectFiniteScores(noisyRows(classCount));
}

TEST_P(EveryLearner, TakesEmptyRowsAndNoColumns)
{
    expectFiniteScores(denseSet({{0, 0}, {0, 0}, {0, 0}}, {0, 1, 1}));
    expectFiniteScores(denseSet({{0, 0}, {1, 2}, {2, 0}}, {0, 1, 1}));
    expectFiniteScores(denseSet({{}, {}, {}}, {0, 1, 1}));
}

TEST_P(EveryLearner, TakesAClassWithOneExampleAndRowsThatAreAlike)
{
    expectFiniteScores(denseSet({{1, 0}, {0, 1}}, {0, 1}));
    expectFiniteScores(denseSet({{0.1F, 1e6}, {0.1F, 1e6}, {0.1F, 1e6}}, {0, 1, 1}));
    for (const int classCount : classCounts) {
        TrainingSet training = noisyRows(classCount);
        std::ranges::replace(training.labels, 0, 1);
        training.labels[3] = 0;
        expectFiniteScores(training);
    }
}

TEST_P(EveryLearner, TakesNegativeValuesOrSaysThatItCannot)
{
    const TrainingSet training = denseSet({{-1, 2}, {1, -2}, {-3, -1}}, {0, 1, 1});
    if (learner.refusesNegatives)
        EXPECT_TRUE(failsWith("negative", [&] { fitted(learner.name, training); }));
    else
        expectFiniteScores(training);
}

TEST_P(EveryLearner, HonoursTheWeightsOfRows)
{
    TrainingSet training = noisyRows(2);
    const std::vector<float> unweighted = allScores(*fitted(learner.name, training), training);
    training.weights.assign(training.labels.size(), 1);
    EXPECT_EQ(allScores(*fitted(learner.name, training), training), unweighted);
    for (int row = 0; row < sizeOf(training.weights); row += 4)
        training.weights[row] = 5;
    EXPECT_NE(allScores(*fitted(learner.name, training), training), unweighted);
}

TEST_P(EveryLearner, IsTheSameAtAnyThreadCount)
{
    const TrainingSet training = noisyRows(learner.onlyVerifies ? 2 : 9);
    EXPECT_EQ(allScores(*fitted(learner.name, training, {}, Job(1)), training),
              allScores(*fitted(learner.name, training, {}, Job(5)), training));
}

TEST_P(EveryLearner, RefusesAPartThatIsMissingOrCutShort)
{
    const TrainingSet training = noisyRows(classCounts.back());
    const auto classifier = fitted(learner.name, training);
    NamedBlobs blobs;
    classifier->save(blobs);
    ASSERT_FALSE(blobs.isEmpty());
    for (const QString& name : blobs.keys()) {
        for (const qsizetype size : {qsizetype(0), blobs[name].size() / 2, blobs[name].size() - 1}) {
            NamedBlobs damaged = blobs;
            damaged[name] = blobs[name].left(size);
            EXPECT_TRUE(failsWith("damaged", [&] {
                learner.load(damaged, training.rows.columnCount, training.classCount, Job());
            })) << qPrintable(name);
        }
    }
}

TEST_P(EveryLearner, RefusesAnOverwrittenPartOrStillScores)
{
    const TrainingSet training = noisyRows(classCounts.back());
    const auto classifier = fitted(learner.name, training);
    NamedBlobs blobs;
    classifier->save(blobs);
    for (const QString& name : blobs.keys()) {
        for (const char filler : {'\x7f', '\xff', '\0'}) {
            NamedBlobs damaged = blobs;
            damaged[name] = QByteArray(blobs[name].size(), filler);
            try {
                const auto loaded =
                    learner.load(damaged, training.rows.columnCount, training.classCount, Job());
                EXPECT_EQ(sizeOf(loaded->scores(training.rows.row(0))), training.classCount);
            } catch (const Error& error) {
                EXPECT_THAT(error.cause(), mentions("damaged"));
            }
        }
    }
}

TEST_P(EveryLearner, StopsWhenCancelled)
{
    Job job;
    job.cancel();
    EXPECT_THROW(fitted(learner.name, noisyRows(2), {}, job), Cancelled);
}

INSTANTIATE_TEST_SUITE_P(Learners, EveryLearner, testing::ValuesIn(namesOf(learners())),
                         [](const auto& each) { return QString(each.param).replace('-', '_').toStdString(); });

} // namespace
} // namespace ductus
