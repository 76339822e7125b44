#include "core/base/numbers.h"
#include "core/learn/row_arithmetic.h"
#include "tests/learn/training_sets.h"

#include <QScopeGuard>

#include <hwy/targets.h>

namespace ductus {
namespace {

TEST(RowArithmetic, GivesTheSameBitsWithEverySetOfInstructions)
{
    const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
    // Sixteen classes and three, so that both widths are used.
    const TrainingSet training = noisyRows(19);
    for (const char* learner : {"svm", "maxent"}) {
        const std::vector<float> best = allScores(*fitted(learner, training), training);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            EXPECT_EQ(allScores(*fitted(learner, training), training), best) << hwy::TargetName(target);
        }
        hwy::SetSupportedTargetsForTest(0);
    }
}

template <int Lanes>
void expectSumsOfWholeNumbers(int length)
{
    std::vector<Entry> row;
    for (int column = 0; column < length; ++column)
        row.push_back({column, float(column + 1)});
    Pack<Lanes> steps{};
    std::iota(steps.begin(), steps.end(), 1.0F);
    std::vector<Pack<Lanes>> weights(length);
    addRow(weights.data(), row, steps);

    const int squares = length * (length + 1) * (2 * length + 1) / 6;
    EXPECT_EQ(sumOfSquares(row), squares);
    for (int lane = 0; lane < Lanes; ++lane)
        EXPECT_EQ(weightedSum(weights.data(), row)[lane], (lane + 1) * squares) << length;
}

TEST(RowArithmetic, TakesEveryEntryOfARowOfAnyLength)
{
    for (int length = 0; length < 140; ++length) {
        expectSumsOfWholeNumbers<1>(length);
        expectSumsOfWholeNumbers<8>(length);
        expectSumsOfWholeNumbers<16>(length);
    }
}

} // namespace
} // namespace ductus
