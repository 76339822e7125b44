// One-against-the-rest linear SVM. For each class it minimises
//     ½‖w‖² + C Σᵢ max(0, 1 − yᵢ w·xᵢ)²
// by dual coordinate descent (Hsieh, Chang, Lin, Keerthi and Sundararajan, ICML 2008). As in LIBLINEAR, the
// bias is the weight of a constant feature of 1, and so is regularised too.

#include "core/base/numbers.h"
#include "core/learn/linear.h"

#include <array>

namespace ductus {
namespace {

/// Solves `Lanes` classes side by side. Reading a row costs more than the arithmetic on it, so the classes
/// share each pass, and their weights for one column sit together for the compiler to vectorise.
template <int Lanes>
class DualSolver {
public:
    struct alignas(Lanes * sizeof(float)) Pack : std::array<float, Lanes> {};

    DualSolver(const TrainingSet& training, const std::vector<float>& squaredNorms, int firstClass, float c)
        : m_training(training), m_squaredNorms(squaredNorms), m_firstClass(firstClass),
          m_usedLanes(std::min(Lanes, training.classCount - firstClass)), m_diagonal(0.5F / c),
          m_weights(training.rows.columnCount + 1), m_alphas(training.rows.rowCount())
    {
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
            m_restingGradient = std::max(widest / 4, tolerance);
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
#pragma GCC unroll 16
        for (int lane = 0; lane < Lanes; ++lane)
            sum[lane] += pack[lane] * factor;
    }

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

    /// Optimises one row's dual variables. False if the row is so far outside every margin that it can rest.
    bool improve(int index)
    {
        const SparseRow row = m_training.rows.row(index);
        const Pack scores = scoresOf(row);
        Pack steps{};
        bool moved = false;
        bool resting = true;
        for (int lane = 0; lane < m_usedLanes; ++lane) {
            float& alpha = m_alphas[index][lane];
            const float sign = m_training.labels[index] == m_firstClass + lane ? 1 : -1;
            const float gradient = sign * scores[lane] - 1 + m_diagonal * alpha;
            resting = resting && alpha == 0 && gradient > m_restingGradient;
            if (alpha == 0 && gradient >= 0)
                continue;
            m_highest[lane] = std::max(m_highest[lane], gradient);
            m_lowest[lane] = std::min(m_lowest[lane], gradient);
            const float improved = std::max(0.0F, alpha - gradient / (m_squaredNorms[index] + m_diagonal));
            steps[lane] = (improved - alpha) * sign;
            alpha = improved;
            moved = true;
        }
        if (moved) {
            Pack* const weights = m_weights.data();
            for (const Entry entry : row)
                addScaled(weights[entry.column], steps, entry.value);
            addScaled(m_weights.back(), steps, 1);
        }
        return !resting;
    }

    const TrainingSet& m_training;
    const std::vector<float>& m_squaredNorms;
    int m_firstClass;
    int m_usedLanes;
    float m_diagonal;
    float m_restingGradient = std::numeric_limits<float>::infinity();
    std::vector<Pack> m_weights; ///< By column; the last is the bias.
    std::vector<Pack> m_alphas;  ///< By row.
    Pack m_highest{};
    Pack m_lowest{};
};

std::vector<float> squaredNormsWithBias(const SparseMatrix& rows)
{
    std::vector<float> norms;
    norms.reserve(rows.rowCount());
    for (int index = 0; index < rows.rowCount(); ++index) {
        float sum = 1;
        for (const Entry& entry : rows.row(index))
            sum += entry.value * entry.value;
        norms.push_back(sum);
    }
    return norms;
}

template <int Lanes>
std::unique_ptr<Classifier> fitInLanes(const TrainingSet& training, const Options& options, Seed seed,
                                       const Job& job)
{
    const int separators = LinearClassifier::separatorCount(training.classCount);
    const std::vector<float> squaredNorms = squaredNormsWithBias(training.rows);
    std::vector<float> weights(std::size_t(training.rows.columnCount + 1) * separators);
    job.forEachRange(separators, Lanes, [&](int firstClass, int /*end*/) {
        DualSolver<Lanes> solver(training, squaredNorms, firstClass, options["c"].toFloat());
        solver.solve(options["tolerance"].toFloat(), Random(seed, firstClass), job);
        solver.copyWeightsTo(weights, separators);
    });
    return std::make_unique<LinearClassifier>(training.classCount, std::move(weights));
}

std::unique_ptr<Classifier> fitSvm(const TrainingSet& training, const Options& options, Seed seed,
                                   const Job& job)
{
    return training.classCount == 2 ? fitInLanes<1>(training, options, seed, job)
                                    : fitInLanes<8>(training, options, seed, job);
}

} // namespace

Learner svmLearner()
{
    return {"svm", {{"c", 1.0, 1e-6, 1e4}, {"tolerance", 0.1, 1e-5, 1}}, fitSvm, LinearClassifier::load};
}

} // namespace ductus
