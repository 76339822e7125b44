#include "core/base/numbers.h"
#include "core/features/sequence.h"
#include "core/learn/lstm/network.h"
#include "tests/learn/training_sets.h"

namespace ductus {
namespace {

using testing::ElementsAre;

TEST(Network, GivesTheLogitsOfAHandCalculation)
{
    // One input and one unit. Only the candidate has weights: 1 on the input, and 2 on the last state. The
    // other gates are then 1/2, and class 0 has the forward mean less the backward one.
    Network network{{.columns = 1, .inputs = 1, .hidden = 1, .classes = 2}, {1}};
    const std::vector<float> gates{0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0};
    for (const std::vector<float>& part : {gates, gates, std::vector<float>{1, 0, -1, 0, 0, 0}})
        network.weights.insert(network.weights.end(), part.begin(), part.end());
    const auto meanState = [](double first, double second) {
        const double cell = std::tanh(std::tanh(first)) / 2;
        const double state = std::tanh(cell) / 2;
        return (state + std::tanh(cell / 2 + std::tanh(std::tanh(second) + 2 * state) / 2) / 2) / 2;
    };
    const std::vector<Entry> entries{{0, 1}, {0, -0.5}};
    const StepWindow window{{SparseRow(entries).first(1), SparseRow(entries).last(1)}};
    EXPECT_NEAR(logitsOf(network, {&window, 1})[0], (meanState(1, -0.5) - meanState(-0.5, 1)) / 2, 1e-6);
}

TEST(Network, HasTheGradientsOfCentralDifferences)
{
    Random random(3);
    Network network =
        Network::initial({.columns = 4, .inputs = 3, .hidden = 5, .classes = 3, .genres = 2}, random);
    for (std::vector<float>* values : {&network.embeddings, &network.weights})
        std::ranges::generate(*values, [&] { return 2 * random.fraction() - 1; });
    const std::vector<Entry> entries{{0, 1}, {2, -0.5}, {1, 1}, {3, 0.7F}, {0, 0.3F}, {2, 1}};
    const auto step = [&](int first, int count) { return SparseRow(entries).subspan(first, count); };
    // Of unequal lengths, one of them empty, and for each head and for none.
    const std::vector<StepWindow> windows{
        {{step(0, 2), step(2, 1)}, 0, 2, 1},
        {{step(3, 1), step(0, 0), step(1, 3), step(5, 1), step(0, 1)}, 1, 0, 2},
        {{}, 1, 1, 1},
        {{step(4, 2), step(2, 2), step(1, 1)}, -1, 1, 0.5}};
    const Gradient gradient = gradientOf(network, windows);
    std::vector<float> byEmbeddings(network.embeddings.size());
    for (int column = 0; const StepWindow& window : windows) {
        for (const SparseRow each : window.steps) {
            for (const Entry entry : each) {
                for (int row = 0; row < 3; ++row)
                    byEmbeddings[3 * entry.column + row] += entry.value * gradient.steps[3 * column + row];
            }
            ++column;
        }
    }
    const auto expectSlopes = [&](std::vector<float>& values, const std::vector<float>& computed) {
        constexpr float nudge = 0.01F;
        for (int index = 0; index < sizeOf(values); ++index) {
            const float value = std::exchange(values[index], values[index] + nudge);
            const double above = gradientOf(network, windows).loss;
            values[index] = value - nudge;
            const double below = gradientOf(network, windows).loss;
            values[index] = value;
            EXPECT_NEAR(computed[index], (above - below) / (2 * nudge),
                        2e-4 * (1 + 2 * std::abs(computed[index])))
                << index;
        }
        EXPECT_GT(std::ranges::count_if(computed, [](float slope) { return std::abs(slope) > 2e-3; }),
                  sizeOf(computed) * 2 / 3);
    };
    expectSlopes(network.weights, gradient.weights);
    expectSlopes(network.embeddings, byEmbeddings);
}

TEST(Sequences, ALongTextIsCutEvenlyAndALongerOneSampled)
{
    const auto bounds = [](int tokens) {
        std::vector<int> all;
        for (const TokenWindow window : SequenceShape{4, 12}.windowsOf(tokens))
            all.insert(all.end(), {window.first, window.end});
        return all;
    };
    EXPECT_THAT(bounds(0), ElementsAre());
    EXPECT_THAT(bounds(4), ElementsAre(0, 4));
    EXPECT_THAT(bounds(9), ElementsAre(0, 3, 3, 6, 6, 9));
    EXPECT_THAT(bounds(300), ElementsAre(0, 4, 100, 104, 200, 204));
}

TEST(Bilstm, KeepsTheEpochWithTheLowestHeldOutLossAndStopsSoonAfter)
{
    const TrainingSet training = noisyRows(5);
    const auto classifier = fitted("bilstm", training, {{"epochs", 200}, {"learning_rate", 0.02}});
    const Validation& validation = *classifier->validation();
    const LearningCurve& curve = validation.curves.at(0);
    EXPECT_LT(sizeOf(curve.epochs), 200);
    EXPECT_GE(sizeOf(curve.epochs), curve.keptEpoch + 4);
    const double lowest = std::ranges::min(curve.epochs, {}, &LearningCurve::Epoch::heldOutLoss).heldOutLoss;
    EXPECT_EQ(curve.epochs[curve.keptEpoch].heldOutLoss, lowest);
    ASSERT_EQ(sizeOf(validation.rows), 60);
    double loss = 0;
    for (const int row : validation.rows)
        loss += crossEntropy(classifier->scores(training.rows.row(row)), training.labels[row]) / 60;
    EXPECT_NEAR(loss, lowest, 1e-6);
}

TEST(Bilstm, LearnsNothingFromTheRowsThatItHoldsOut)
{
    TrainingSet training = noisyRows(2);
    const auto classifier = fitted("bilstm", training, {{"epochs", 1}});
    for (const int row : classifier->validation()->rows) {
        for (std::size_t index = training.rows.rowStarts[row]; index < training.rows.rowStarts[row + 1];
             ++index)
            training.rows.entries[index].value = 9;
    }
    EXPECT_EQ(allScores(*fitted("bilstm", training, {{"epochs", 1}}), training),
              allScores(*classifier, training));
}

TEST(Bilstm, VotersHoldOutEachGroupOnceAndWhole)
{
    TrainingSet training = noisyRows(3);
    for (int row = 0; row < training.rows.rowCount(); ++row)
        training.groups.push_back(row % 30);
    const Options options{{"folds", 3}, {"epochs", 2}};
    const auto classifier = fitted("bilstm", training, options, Job(1));
    EXPECT_EQ(classifier->validation()->rows, indices(300));
    ASSERT_EQ(sizeOf(classifier->validation()->curves), 3);
    for (const LearningCurve& curve : classifier->validation()->curves) {
        std::map<int, int> sizes;
        for (const int row : curve.heldOut)
            ++sizes[training.groups[row]];
        EXPECT_THAT(sizes, testing::AllOf(testing::SizeIs(10), testing::Each(testing::Pair(testing::_, 10))));
    }
    EXPECT_EQ(allScores(*fitted("bilstm", training, options, Job(4)), training),
              allScores(*classifier, training));
    EXPECT_NE(allScores(*fitted("bilstm", training, options, Job(), 2), training),
              allScores(*classifier, training));
}

TEST(Bilstm, EachGenreHasItsOwnHead)
{
    // The one feature means class 0 in genre 0, and class 1 in genre 1.
    std::vector<std::vector<float>> rows;
    std::vector<int> labels;
    std::vector<int> genres;
    for (int row = 0; row < 120; ++row) {
        rows.push_back({row % 2 == 0 ? 1.0F : -1.0F});
        genres.push_back(row / 60);
        labels.push_back((row + genres.back()) % 2);
    }
    TrainingSet training = denseSet(rows, labels);
    training.genres = genres;
    training.testedGenre = 0;
    const auto classifier = fitted("bilstm-multitask", training);
    const float first = scoresFor(*classifier, {1})[0];
    const float second = scoresFor(*classifier->forGenre(1), {1})[0];
    EXPECT_GT(first, 1);
    EXPECT_LT(second, -1);
    EXPECT_NEAR(scoresFor(*classifier->forGenre(-1), {1})[0], (first + second) / 2, 1e-5);
}

TEST(Bilstm, StopsBetweenEpochsWhenCancelled)
{
    Job job;
    int epochs = 0;
    TrainingSet training = noisyRows(2);
    training.progress = [&](int done, int /*total*/) {
        epochs = done;
        job.cancel();
    };
    EXPECT_THROW(fitted("bilstm", training, {}, job), Cancelled);
    EXPECT_EQ(epochs, 1);
}

} // namespace
} // namespace ductus
