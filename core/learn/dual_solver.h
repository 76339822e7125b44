#pragma once

#include "core/base/large_arrays.h"
#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/learn/linear.h"
#include "core/learn/row_arithmetic.h"

namespace ductus {

/// What a loss makes of one row's dual variable for one class.
struct DualStep {
    float alpha = 0;    ///< Its new value.
    float gradient = 0; ///< Projected, before the step.
};

/// Dual coordinate descent for one-against-the-rest linear models. As in LIBLINEAR, the bias is the weight of a
/// constant feature of 1, and so is regularised too.
///
/// It solves `Lanes` classes side by side. Reading a row costs more than the arithmetic on it, so the classes
/// share each pass, and their weights for one column sit together.
template <typename Loss, int Lanes>
class DualSolver {
public:
    /// For the classes from `firstClass` to before `endClass`.
    DualSolver(const TrainingSet& training, const std::vector<float>& squaredNorms, int firstClass,
               int endClass, const Options& options, const Job& job)
        : m_training(training), m_squaredNorms(squaredNorms), m_job(job), m_firstClass(firstClass),
          m_usedLanes(endClass - firstClass), m_c(options["c"].toFloat()),
          m_tolerance(options["tolerance"].toFloat()),
          m_weights(largeArray<Pack<Lanes>>(training.rows.columnCount + 1, job)),
          m_alphas(training.rows.rowCount()), m_violations(training.rows.rowCount())
    {
        for (int index = 0; index < training.rows.rowCount(); ++index) {
            job.throwIfCancelled();
            const float alpha = Loss::initialAlpha(m_c * training.weightOf(index));
            if (alpha == 0)
                continue;
            Pack<Lanes> steps{};
            for (int lane = 0; lane < m_usedLanes; ++lane)
                steps[lane] = signOf(index, lane) * (m_alphas[index][lane] = alpha);
            move(training.rows.row(index), steps);
        }
    }

    /// Stops when no class's projected gradients span more than the tolerance over a pass through every row.
    void solve(Random random)
    {
        constexpr int maxRounds = 1000;
        for (int round = 0; round < maxRounds; ++round) {
            std::vector<int> rows = indices(m_training.rows.rowCount());
            const float span = pass(rows, random);
            if (span <= m_tolerance)
                return;
            if constexpr (Loss::convergesUnevenly)
                settle(std::move(rows), std::max(span / 10, m_tolerance / 4), random);
        }
    }

    void copyWeightsTo(std::vector<float>& weights, int separators) const
    {
        for (std::size_t column = 0; column < m_weights.size(); ++column) {
            if (column % 4096 == 0)
                m_job.throwIfCancelled();
            std::copy_n(m_weights[column].begin(), m_usedLanes, &weights[column * separators + m_firstClass]);
        }
    }

private:
    float signOf(int index, int lane) const { return m_training.labels[index] == m_firstClass + lane ? 1 : -1; }

    /// Most rows are nearly right after a few passes, while a few, such as near copies with different labels,
    /// need dozens. Those are revisited alone, each until its violation is below `tolerance`.
    void settle(std::vector<int> rows, float tolerance, Random& random)
    {
        constexpr int maxPasses = 30;
        for (int count = 0; count < maxPasses; ++count) {
            std::erase_if(rows, [&](int row) { return m_violations[row] < tolerance; });
            if (pass(rows, random) <= m_tolerance / 2)
                return;
        }
    }

    /// Improves `rows` in a random order. Returns the widest span of a class's projected gradients.
    float pass(std::vector<int>& rows, Random& random)
    {
        random.shuffle(rows);
        m_highest = {};
        m_lowest = {};
        for (std::size_t next = 0; next < rows.size(); ++next) {
            m_job.throwIfCancelled();
            if (next + 1 < rows.size())
                prefetchStart(m_training.rows.row(rows[next + 1]));
            improve(rows[next]);
        }
        float widest = 0;
        for (int lane = 0; lane < m_usedLanes; ++lane)
            widest = std::max(widest, m_highest[lane] - m_lowest[lane]);
        return widest;
    }

    void move(SparseRow row, const Pack<Lanes>& steps)
    {
        addRow(m_weights.data(), row, steps);
        for (int lane = 0; lane < Lanes; ++lane)
            m_weights.back()[lane] += steps[lane];
    }

    /// Optimises one row's dual variables.
    void improve(int index)
    {
        const SparseRow row = m_training.rows.row(index);
        const Pack<Lanes> sums = weightedSum(m_weights.data(), row);
        const float cost = m_c * m_training.weightOf(index);
        Pack<Lanes> alphas{};
        Pack<Lanes> steps{};
        float violation = 0;
        for (int lane = 0; lane < m_usedLanes; ++lane) {
            const float alpha = m_alphas[index][lane];
            const float sign = signOf(index, lane);
            const float margin = sign * (sums[lane] + m_weights.back()[lane]);
            const DualStep step = Loss::step(alpha, margin, m_squaredNorms[index], cost);
            violation = std::max(violation, std::abs(step.gradient));
            m_highest[lane] = std::max(m_highest[lane], step.gradient);
            m_lowest[lane] = std::min(m_lowest[lane], step.gradient);
            steps[lane] = (step.alpha - alpha) * sign;
            alphas[lane] = step.alpha;
        }
        m_violations[index] = violation;
        if (Loss::convergesUnevenly && violation <= m_tolerance / 10)
            return; // So small a step is not worth writing the row.
        m_alphas[index] = alphas;
        move(row, steps);
    }

    const TrainingSet& m_training;
    const std::vector<float>& m_squaredNorms;
    const Job& m_job;
    int m_firstClass;
    int m_usedLanes;
    float m_c;
    float m_tolerance;
    std::vector<Pack<Lanes>> m_weights; ///< By column; the last is the bias.
    std::vector<Pack<Lanes>> m_alphas;  ///< By row.
    std::vector<float> m_violations;    ///< By row, its largest projected gradient when it was last visited.
    Pack<Lanes> m_highest{};
    Pack<Lanes> m_lowest{};
};

inline OptionSpecs dualSolverOptions(double defaultCost)
{
    return {{"c", defaultCost, 1e-6, 1e4, tr("The cost of errors; smaller regularises more")},
            {"tolerance", 0.1, 1e-5, 1, tr("When the solver stops; smaller is slower and more exact")}};
}

template <typename Loss>
std::unique_ptr<Classifier> fitByDualDescent(const TrainingSet& training, const Options& options, Seed seed,
                                             const Job& job)
{
    std::vector<float> squaredNorms(training.labels.size());
    job.forEachRange(sizeOf(squaredNorms), 1024, [&](int begin, int end) {
        for (int index = begin; index < end; ++index)
            squaredNorms[index] = 1 + sumOfSquares(training.rows.row(index));
    });
    const int separators = LinearClassifier::separatorCount(training.classCount);
    std::vector<float> weights =
        largeArray<float>(std::size_t(training.rows.columnCount + 1) * separators, job);
    std::atomic<int> solved = 0;
    job.forEachRange(separators, maxLanes, [&](int first, int end) {
        const auto solveWith = [&](auto solver) {
            solver.solve(Random(seed, first));
            solver.copyWeightsTo(weights, separators);
        };
        if (end - first == 1)
            solveWith(DualSolver<Loss, 1>(training, squaredNorms, first, end, options, job));
        else if (end - first <= 8)
            solveWith(DualSolver<Loss, 8>(training, squaredNorms, first, end, options, job));
        else
            solveWith(DualSolver<Loss, maxLanes>(training, squaredNorms, first, end, options, job));
        training.report(solved += end - first, separators);
    });
    return std::make_unique<LinearClassifier>(training.classCount, std::move(weights));
}

} // namespace ductus
