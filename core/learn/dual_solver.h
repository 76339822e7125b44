#pragma once

#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/learn/linear.h"

#include <array>

namespace ductus {

/// What a loss makes of one row's dual variable for one class.
struct DualStep {
    float alpha = 0;    ///< Its new value.
    float gradient = 0; ///< Projected, before the step.
    float slack = 0;    ///< If it stays at zero, how far it is from having to move.
};

/// Dual coordinate descent for one-against-the-rest linear models. As in LIBLINEAR, the bias is the weight of a
/// constant feature of 1, and so is regularised too.
///
/// It solves `Lanes` classes side by side. Reading a row costs more than the arithmetic on it, so the classes
/// share each pass, and their weights for one column sit together for the compiler to vectorise.
template <typename Loss, int Lanes>
class DualSolver {
public:
    struct alignas(Lanes * sizeof(float)) Pack : std::array<float, Lanes> {};

    DualSolver(const TrainingSet& training, const std::vector<float>& squaredNorms, int firstClass, float c)
        : m_training(training), m_squaredNorms(squaredNorms), m_firstClass(firstClass),
          m_usedLanes(std::min(Lanes, training.classCount - firstClass)), m_c(c),
          m_weights(training.rows.columnCount + 1), m_alphas(training.rows.rowCount())
    {
        for (int index = 0; index < training.rows.rowCount(); ++index) {
            const float alpha = Loss::initialAlpha(m_c * training.weightOf(index));
            if (alpha == 0)
                continue;
            Pack steps{};
            for (int lane = 0; lane < m_usedLanes; ++lane)
                steps[lane] = signOf(index, lane) * (m_alphas[index][lane] = alpha);
            move(training.rows.row(index), steps);
        }
    }

    /// Stops when no class's projected gradients span more than `tolerance` over a pass through every row.
    void solve(float tolerance, Random random, const Job& job)
    {
        constexpr int mostPasses = 1000;
        const int rowCount = m_training.rows.rowCount();
        std::vector<int> active = indices(rowCount);
        for (int pass = 0; pass < mostPasses; ++pass) {
            job.throwIfCancelled();
            const bool everyRow = sizeOf(active) == rowCount;
            random.shuffle(active);
            m_highest = {};
            m_lowest = {};
            std::erase_if(active, [&](int row) { return !improve(row); });

            float widest = 0;
            for (int lane = 0; lane < m_usedLanes; ++lane)
                widest = std::max(widest, m_highest[lane] - m_lowest[lane]);
            m_restingSlack = std::max(widest / 4, tolerance);
            if (widest <= tolerance) {
                if (everyRow)
                    return;
                active = indices(rowCount);
            }
        }
    }

    void copyWeightsTo(std::vector<float>& weights, int separators) const
    {
        for (std::size_t column = 0; column < m_weights.size(); ++column)
            std::copy_n(m_weights[column].begin(), m_usedLanes, &weights[column * separators + m_firstClass]);
    }

private:
    static void addScaled(Pack& sum, const Pack& pack, float factor)
    {
        for (int lane = 0; lane < Lanes; ++lane)
            sum[lane] += pack[lane] * factor;
    }

    float signOf(int index, int lane) const { return m_training.labels[index] == m_firstClass + lane ? 1 : -1; }

    Pack scoresOf(SparseRow row) const
    {
        // Two sums, so that one addition need not wait for the last.
        Pack even = m_weights.back();
        Pack odd{};
        std::size_t next = 0;
        for (; next + 1 < row.size(); next += 2) {
            addScaled(even, m_weights[row[next].column], row[next].value);
            addScaled(odd, m_weights[row[next + 1].column], row[next + 1].value);
        }
        if (next < row.size())
            addScaled(even, m_weights[row[next].column], row[next].value);
        addScaled(even, odd, 1);
        return even;
    }

    void move(SparseRow row, Pack steps)
    {
        Pack* const weights = m_weights.data();
        for (const Entry entry : row)
            addScaled(weights[entry.column], steps, entry.value);
        addScaled(m_weights.back(), steps, 1);
    }

    /// Optimises one row's dual variables. False if the row is so far outside every margin that it can rest.
    bool improve(int index)
    {
        const SparseRow row = m_training.rows.row(index);
        const Pack scores = scoresOf(row);
        const float cost = m_c * m_training.weightOf(index);
        Pack steps{};
        bool moved = false;
        bool resting = true;
        for (int lane = 0; lane < m_usedLanes; ++lane) {
            float& alpha = m_alphas[index][lane];
            const float sign = signOf(index, lane);
            const DualStep step = Loss::step(alpha, sign * scores[lane], m_squaredNorms[index], cost);
            resting = resting && step.slack > m_restingSlack;
            m_highest[lane] = std::max(m_highest[lane], step.gradient);
            m_lowest[lane] = std::min(m_lowest[lane], step.gradient);
            steps[lane] = (step.alpha - alpha) * sign;
            moved = moved || step.alpha != alpha;
            alpha = step.alpha;
        }
        if (moved)
            move(row, steps);
        return !resting;
    }

    const TrainingSet& m_training;
    const std::vector<float>& m_squaredNorms;
    int m_firstClass;
    int m_usedLanes;
    float m_c;
    float m_restingSlack = std::numeric_limits<float>::infinity();
    std::vector<Pack> m_weights; ///< By column; the last is the bias.
    std::vector<Pack> m_alphas;  ///< By row.
    Pack m_highest{};
    Pack m_lowest{};
};

inline OptionSpecs dualSolverOptions(double usualCost)
{
    return {{"c", usualCost, 1e-6, 1e4, tr("The cost of errors; smaller regularises more")},
            {"tolerance", 0.1, 1e-5, 1, tr("When the solver stops; smaller is slower and more exact")}};
}

template <typename Loss, int Lanes>
std::unique_ptr<Classifier> fitInLanes(const TrainingSet& training, const Options& options, Seed seed,
                                       const Job& job)
{
    std::vector<float> squaredNorms(training.labels.size(), 1);
    for (int index = 0; index < sizeOf(squaredNorms); ++index) {
        for (const Entry& entry : training.rows.row(index))
            squaredNorms[index] += entry.value * entry.value;
    }
    const int separators = LinearClassifier::separatorCount(training.classCount);
    std::vector<float> weights(std::size_t(training.rows.columnCount + 1) * separators);
    job.forEachRange(separators, Lanes, [&](int firstClass, int /*end*/) {
        DualSolver<Loss, Lanes> solver(training, squaredNorms, firstClass, options["c"].toFloat());
        solver.solve(options["tolerance"].toFloat(), Random(seed, firstClass), job);
        solver.copyWeightsTo(weights, separators);
    });
    return std::make_unique<LinearClassifier>(training.classCount, std::move(weights));
}

template <typename Loss>
std::unique_ptr<Classifier> fitByDualDescent(const TrainingSet& training, const Options& options, Seed seed,
                                             const Job& job)
{
    return training.classCount == 2 ? fitInLanes<Loss, 1>(training, options, seed, job)
                                    : fitInLanes<Loss, 8>(training, options, seed, job);
}

} // namespace ductus
