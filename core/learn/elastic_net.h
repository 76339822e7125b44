#pragma once

#include "core/base/job.h"
#include "core/features/sparse.h"

namespace ductus {

/// Linear regression that minimises ½‖y − b − Xw‖² + lasso·‖w‖₁ + ½·ridge·‖w‖², by coordinate descent
/// (Friedman, Hastie and Tibshirani, JSS 33, 2010). Each fit starts from the last.
class ElasticNet {
public:
    /// `columns` is X transposed. It learns from the rows that `isUsed` marks.
    ElasticNet(const SparseMatrix& columns, const std::vector<double>& targets,
               const std::vector<bool>& isUsed);

    /// The least lasso penalty that leaves every weight 0.
    double largestLasso() const { return m_largestLasso; }
    void fit(double lasso, double ridge, const Job& job);

    const std::vector<double>& weights() const { return m_weights; }
    double bias() const { return m_residualSum / m_rows; }
    /// For every row of `columns`, used or not.
    std::vector<double> predict(const SparseMatrix& columns) const;

private:
    /// Of the centred column with the residuals.
    double productWithResiduals(int column) const;

    SparseMatrix m_columns; ///< With the used rows only.
    std::vector<double> m_sums;
    std::vector<double> m_squares; ///< Of the centred columns.
    std::vector<double> m_weights;
    std::vector<double> m_residuals; ///< Without the bias.
    double m_residualSum = 0;
    double m_targetSquares = 0;
    double m_rows = 0;
    double m_largestLasso = 0;
};

} // namespace ductus
