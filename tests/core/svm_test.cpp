#include "core/base/numbers.h"
#include "core/experiment/recipe.h"
#include "core/learn/linear.h"
#include "tests/support/matchers.h"

#include <linear.h>

namespace ductus {
namespace {

constexpr int svmColumns = 40;

/// Sparse rows whose classes overlap, so that there are rows on both sides of every margin.
TrainingSet noisyRows(int classCount)
{
    Random random(classCount);
    TrainingSet training{{svmColumns}, {}, classCount};
    for (int row = 0; row < 300; ++row) {
        const int label = row % classCount;
        for (int column = 0; column < svmColumns && row != 17; ++column) {
            if (random.below(100) < (column % classCount == label ? 45 : 15))
                training.rows.entries.push_back({column, float(1 + random.below(100)) / 100});
        }
        training.rows.endRow();
        training.labels.push_back(label);
    }
    return training;
}

std::unique_ptr<Classifier> fitted(const TrainingSet& training, const QString& options, const Job& job,
                                   Seed seed = 1)
{
    const LearnerChoice svm =
        parseRecipe("[[features]]\nfamily = 'word-ngrams'\n[learner]\nkind = 'svm'\n" + options, "svm.toml")
            .learner;
    return svm.learner->fit(training, svm.options, seed, job);
}

std::vector<float> allScores(const Classifier& classifier, const TrainingSet& training)
{
    std::vector<float> scores;
    for (int row = 0; row < training.rows.rowCount(); ++row)
        std::ranges::copy(classifier.scores(training.rows.row(row)), std::back_inserter(scores));
    return scores;
}

/// The same from LIBLINEAR, which numbers classes in the order that it meets them, as noisyRows() does.
std::vector<float> liblinearScores(const TrainingSet& training, double c)
{
    std::vector<std::vector<feature_node>> rows(training.labels.size());
    std::vector<feature_node*> starts;
    for (int row = 0; row < sizeOf(rows); ++row) {
        for (const Entry& entry : training.rows.row(row))
            rows[row].push_back({entry.column + 1, entry.value});
        rows[row].insert(rows[row].end(), {{svmColumns + 1, 1}, {-1, 0}});
        starts.push_back(rows[row].data());
    }
    std::vector<double> labels(training.labels.begin(), training.labels.end());
    const problem data{sizeOf(rows), svmColumns + 1, labels.data(), starts.data(), 1};
    const parameter settings{.solver_type = L2R_L2LOSS_SVC_DUAL, .eps = 1e-6, .C = c};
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
        const auto svm = fitted(training, QString("tolerance = 1e-4\nc = %1").arg(c), Job());
        EXPECT_THAT(allScores(*svm, training),
                    testing::Pointwise(testing::FloatNear(1e-3), liblinearScores(training, c)));
    }
}

TEST_P(SvmWithClasses, ComesCloseAtTheDefaultTolerance)
{
    EXPECT_THAT(allScores(*fitted(training, {}, Job()), training),
                testing::Pointwise(testing::FloatNear(0.15), liblinearScores(training, 1)));
}

TEST_P(SvmWithClasses, DependsOnTheSeedButNotOnTheThreads)
{
    const std::vector<float> alone = allScores(*fitted(training, {}, Job(1)), training);
    for (const int threads : {2, 7})
        EXPECT_EQ(allScores(*fitted(training, {}, Job(threads)), training), alone);
    EXPECT_NE(allScores(*fitted(training, {}, Job(1), 2), training), alone);
}

TEST_P(SvmWithClasses, HasWeightsThatAddUpToItsScores)
{
    const auto svm = fitted(training, {}, Job());
    const auto& linear = dynamic_cast<const LinearClassifier&>(*svm);
    for (int label = 0; label < GetParam(); ++label) {
        double sum = linear.bias(label);
        for (const Entry& entry : training.rows.row(0))
            sum += linear.weight(entry.column, label) * entry.value;
        EXPECT_NEAR(svm->scores(training.rows.row(0))[label], sum, 1e-5);
    }
}

// The solver takes classes eight at a time, and two as a special case.
INSTANTIATE_TEST_SUITE_P(Svm, SvmWithClasses, testing::Values(2, 3, 8, 9, 19),
                         testing::PrintToStringParamName());

TEST(Svm, StopsWhenCancelled)
{
    Job job;
    job.cancel();
    EXPECT_THROW(fitted(noisyRows(2), {}, job), Cancelled);
}

} // namespace
} // namespace ductus
