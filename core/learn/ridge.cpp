// For each class against the rest, with targets y of 1 and −1 and row weights c, it minimises
//     λ‖w‖² + Σᵢ cᵢ (yᵢ − w·xᵢ)²
// by solving A α = y, where A = XXᵀ + λ diag(1/c), and taking w = Xᵀα. The constant feature is large, so the
// bias is nearly free. Without the rows H, their residuals would be ((A⁻¹)_HH)⁻¹ α_H: no second fit is needed.

#include "core/learn/ridge.h"

#include "core/base/large_arrays.h"
#include "core/base/numbers.h"
#include "core/learn/row_arithmetic.h"

namespace ductus {
namespace {

/// The product of each row with itself and those before it. Each pass over the rows serves sixteen of them.
std::vector<double> lowerGramMatrix(const SparseMatrix& rows, const Job& job)
{
    const int count = rows.rowCount();
    std::vector<double> gram(std::size_t(count) * count);
    std::vector<Pack<maxLanes>> dense = largeArray<Pack<maxLanes>>(rows.columnCount, job);
    for (int first = 0; first < count; first += maxLanes) {
        const int end = std::min(count, first + maxLanes);
        for (int row = first; row < end; ++row) {
            for (const auto [column, value] : rows.row(row))
                dense[column][row - first] = value;
        }
        for (int other = 0; other < end; ++other) {
            job.throwIfCancelled();
            const Pack<maxLanes> products = weightedSum(dense.data(), rows.row(other));
            for (int row = std::max(first, other); row < end; ++row)
                gram[std::size_t(row) * count + other] = products[row - first];
        }
        for (int row = first; row < end; ++row) {
            for (const Entry entry : rows.row(row))
                dense[entry.column][row - first] = 0;
        }
    }
    return gram;
}

} // namespace

Ridge::Ridge(const TrainingSet& training, double strength, const Job& job) : m_training(training)
{
    const int count = training.rows.rowCount();
    std::vector<double> gram = lowerGramMatrix(training.rows, job);
    const auto diagonal = [&](int row) -> double& { return gram[std::size_t(row) * count + row]; };
    double trace = 0;
    for (int row = 0; row < count; ++row)
        trace += diagonal(row);
    const double meanProduct = (2 * std::accumulate(gram.begin(), gram.end(), 0.0) - trace) / count / count;
    const double meanSquare = trace > 0 ? trace / count : 1;
    // Rows that hardly differ still need a ridge well above the rounding of their products.
    const double variance = std::max(meanSquare - meanProduct, meanSquare / 1000);

    m_constant = 100 * meanSquare;
    for (double& product : gram)
        product += m_constant;
    for (int row = 0; row < count; ++row)
        diagonal(row) += strength * variance / training.weightOf(row);
    m_factors.emplace(std::move(gram), count, job);

    for (int separator = 0; separator < LinearClassifier::separatorCount(training.classCount); ++separator) {
        job.throwIfCancelled();
        std::vector<double> targets;
        for (int row = 0; row < count; ++row)
            targets.push_back(target(separator, row));
        m_alphas.push_back(m_factors->solve(std::move(targets)));
    }
}

LinearClassifier Ridge::classifier(const Job& job) const
{
    const std::size_t separators = m_alphas.size();
    const std::size_t columns = m_training.rows.columnCount;
    std::vector<float> weights = largeArray<float>((columns + 1) * separators, job);
    std::vector<float> alphas(separators);
    for (int row = 0; row < m_training.rows.rowCount(); ++row) {
        job.throwIfCancelled();
        for (std::size_t separator = 0; separator < separators; ++separator)
            alphas[separator] = float(m_alphas[separator][row]);
        for (const auto [column, value] : m_training.rows.row(row)) {
            for (std::size_t separator = 0; separator < separators; ++separator)
                weights[column * separators + separator] += alphas[separator] * value;
        }
    }
    for (std::size_t separator = 0; separator < separators; ++separator)
        weights[columns * separators + separator] =
            float(m_constant * std::accumulate(m_alphas[separator].begin(), m_alphas[separator].end(), 0.0));
    return {m_training.classCount, std::move(weights)};
}

std::vector<float> Ridge::scoresWithout(const std::vector<int>& rows, const Job& job) const
{
    const Cholesky block(m_factors->inverseAt(rows), sizeOf(rows), job);
    const int classCount = m_training.classCount;
    std::vector<float> scores(rows.size() * classCount);
    for (int separator = 0; separator < sizeOf(m_alphas); ++separator) {
        job.throwIfCancelled();
        std::vector<double> residuals;
        for (const int row : rows)
            residuals.push_back(m_alphas[separator][row]);
        residuals = block.solve(std::move(residuals));
        for (int index = 0; index < sizeOf(rows); ++index) {
            const auto score = float(target(separator, rows[index]) - residuals[index]);
            scores[index * classCount + separator] = score;
            if (classCount == 2)
                scores[index * classCount + 1] = -score;
        }
    }
    return scores;
}

} // namespace ductus
