#include "core/learn/elastic_net.h"

#include "core/base/numbers.h"

#include <cmath>

namespace ductus {

ElasticNet::ElasticNet(const SparseMatrix& columns, const std::vector<double>& targets,
                       const std::vector<bool>& isUsed)
    : m_weights(columns.rowCount()), m_residuals(targets)
{
    for (int row = 0; row < sizeOf(targets); ++row) {
        if (isUsed[row]) {
            ++m_rows;
            m_residualSum += targets[row];
            m_targetSquares += targets[row] * targets[row];
        }
    }
    m_rows = std::max(1.0, m_rows);
    m_targetSquares -= m_residualSum * m_residualSum / m_rows;
    for (int column = 0; column < columns.rowCount(); ++column) {
        double sum = 0;
        double squares = 0;
        for (const Entry& entry : columns.row(column)) {
            if (!isUsed[entry.column])
                continue;
            m_columns.entries.push_back(entry);
            sum += entry.value;
            squares += double(entry.value) * entry.value;
        }
        m_columns.endRow();
        m_sums.push_back(sum);
        m_squares.push_back(squares - sum * sum / m_rows);
        m_largestLasso = std::max(m_largestLasso, std::abs(productWithResiduals(column)));
    }
}

double ElasticNet::productWithResiduals(int column) const
{
    double product = -m_sums[column] * bias();
    for (const auto [row, value] : m_columns.row(column))
        product += value * m_residuals[row];
    return product;
}

void ElasticNet::fit(double lasso, double ridge, const Job& job)
{
    constexpr int maxPasses = 60;
    constexpr double tolerance = 1e-5; // Of the targets' variance.
    for (int pass = 0; pass < maxPasses; ++pass) {
        job.throwIfCancelled();
        double moved = 0;
        for (int column = 0; column < sizeOf(m_weights); ++column) {
            if (m_squares[column] < 1e-12)
                continue;
            const double pull = productWithResiduals(column) + m_squares[column] * m_weights[column];
            const double weight =
                std::copysign(std::max(0.0, std::abs(pull) - lasso), pull) / (m_squares[column] + ridge);
            const double step = weight - m_weights[column];
            if (step == 0)
                continue;
            m_weights[column] = weight;
            for (const auto [row, value] : m_columns.row(column))
                m_residuals[row] -= step * value;
            m_residualSum -= step * m_sums[column];
            moved += step * step * (m_squares[column] + ridge);
        }
        if (moved <= tolerance * m_targetSquares)
            return;
    }
}

std::vector<double> ElasticNet::predict(const SparseMatrix& columns) const
{
    std::vector<double> predictions(m_residuals.size(), bias());
    for (int column = 0; column < columns.rowCount(); ++column) {
        for (const auto [row, value] : columns.row(column))
            predictions[row] += m_weights[column] * value;
    }
    return predictions;
}

} // namespace ductus
