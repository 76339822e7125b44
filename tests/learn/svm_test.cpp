#include "core/base/numbers.h"
#include "core/learn/linear.h"
#include "tests/learn/training_sets.h"

#include <linear.h>

namespace ductus {
namespace {

/// allScores() from LIBLINEAR, which numbers classes in the order that it meets them, as noisyRows() does.
std::vector<float> liblinearScores(const TrainingSet& training, double c, int solver = L2R_L2LOSS_SVC_DUAL)
{
    std::vector<std::vector<feature_node>> rows(training.labels.size());
    std::vector<feature_node*> starts;
    for (int row = 0; row < sizeOf(rows); ++row) {
        for (const Entry& entry : training.rows.row(row))
            rows[row].push_back({entry.column + 1, entry.value});
        rows[row].insert(rows[row].end(), {{training.rows.columnCount + 1, 1}, {-1, 0}});
        starts.push_back(rows[row].data());
    }
    std::vector<double> labels(training.labels.begin(), training.labels.end());
    const problem data{sizeOf(rows), training.rows.columnCount + 1, labels.data(), starts.data(), 1};
    const parameter settings{.solver_type = solver, .eps = 1e-6, .C = c};
    set_print_string_function([](const char* /*text*/) {});
    model* oracle = ::train(&data, &settings);

    std::vector<float> scores;
    for (const feature_node* row : starts) {
        std::vector<double> values(training.classCount);
        predict_values(oracle, row, values.data());
        if (training.classCount == 2)
            values[1] = -values[0];
        scores.insert(scores.end(), values.begin(), values.end());
    }
    free_and_destroy_model(&oracle);
    return scores;
}

class SvmWithClasses : public testing::TestWithParam<int> {
protected:
    const TrainingSet training = noisyRows(GetParam());
};

TEST_P(SvmWithClasses, ConvergesToLiblinearsSolution)
{
    for (const double c : {0.05, 1.0}) {
        const auto svm = fitted("svm", training, {{"tolerance", 1e-4}, {"c", c}}, Job());
        EXPECT_THAT(allScores(*svm, training),
                    testing::Pointwise(testing::FloatNear(1e-3), liblinearScores(training, c)));
    }
}

TEST_P(SvmWithClasses, ComesCloseAtTheDefaultTolerance)
{
    EXPECT_THAT(allScores(*fitted("svm", training, {}, Job()), training),
                testing::Pointwise(testing::FloatNear(0.15), liblinearScores(training, 1)));
}

TEST_P(SvmWithClasses, DependsOnTheSeedButNotOnTheThreads)
{
    const std::vector<float> alone = allScores(*fitted("svm", training, {}, Job(1)), training);
    for (const int threads : {2, 7})
        EXPECT_EQ(allScores(*fitted("svm", training, {}, Job(threads)), training), alone);
    EXPECT_NE(allScores(*fitted("svm", training, {}, Job(1), 2), training), alone);
}

TEST_P(SvmWithClasses, HasWeightsThatAddUpToItsScores)
{
    const auto svm = fitted("svm", training, {}, Job());
    const auto& linear = dynamic_cast<const LinearClassifier&>(*svm);
    for (int label = 0; label < GetParam(); ++label) {
        double sum = linear.bias(label);
        for (const Entry& entry : training.rows.row(0))
            sum += linear.weight(entry.column, label) * entry.value;
        EXPECT_NEAR(svm->scores(training.rows.row(0))[label], sum, 1e-5);
    }
}

TEST_P(SvmWithClasses, MaxentConvergesToLiblinearsLogisticRegression)
{
    for (const double c : {0.05, 10.0}) {
        const auto maxent = fitted("maxent", training, {{"tolerance", 1e-4}, {"c", c}});
        EXPECT_THAT(allScores(*maxent, training),
                    testing::Pointwise(testing::FloatNear(3e-3), liblinearScores(training, c, L2R_LR)));
    }
    EXPECT_THAT(allScores(*fitted("maxent", training), training),
                testing::Pointwise(testing::FloatNear(0.25), liblinearScores(training, 10, L2R_LR)));
}

TEST_P(SvmWithClasses, MultitaskEqualsLiblinearOnRowsWithACopyForTheirGenre)
{
    constexpr float scale = 0.5;
    const int columns = training.rows.columnCount;
    TrainingSet inGenres = training;
    inGenres.testedGenre = 1;
    TrainingSet widened{{3 * columns + 2}, training.labels, training.classCount};
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        const int genre = row < 200 ? 0 : 1;
        inGenres.genres.push_back(genre);
        std::ranges::copy(training.rows.row(row), std::back_inserter(widened.rows.entries));
        for (const Entry& entry : training.rows.row(row))
            widened.rows.entries.push_back({(1 + genre) * columns + entry.column, scale * entry.value});
        widened.rows.entries.push_back({3 * columns + genre, scale});
        widened.rows.endRow();
    }
    const auto ofTestedGenre = [&](const std::vector<float>& scores) {
        return std::vector<float>(scores.begin() + 200 * training.classCount, scores.end());
    };
    const auto multitask = fitted("multitask", inGenres, {{"tolerance", 1e-4}, {"genre_scale", scale}});
    EXPECT_THAT(ofTestedGenre(allScores(*multitask, training)),
                testing::Pointwise(testing::FloatNear(2e-3), ofTestedGenre(liblinearScores(widened, 1))));
}

// The solver takes classes sixteen at a time, and the rest eight at a time or alone.
INSTANTIATE_TEST_SUITE_P(Svm, SvmWithClasses, testing::Values(2, 3, 8, 9, 17, 19),
                         testing::PrintToStringParamName());

} // namespace
} // namespace ductus
