#include "core/analysis/style/pca.h"

#include "core/base/error.h"
#include "core/base/wording.h"

#include <Spectra/SymEigsSolver.h>

namespace ductus {
namespace {

using Vector = Eigen::VectorXd;

/// The columns of a sparse matrix, centred and scaled, in the form that Spectra multiplies by.
class Covariance {
public:
    using Scalar = double;

    Covariance(const SparseMatrix& matrix, ColumnScaling scaling, const Job& job)
        : m_matrix(matrix), m_job(job), m_means(Vector::Zero(rows())), m_scales(Vector::Zero(rows()))
    {
        const double count = matrix.rowCount();
        Vector squares = Vector::Zero(rows());
        for (const auto [column, value] : matrix.entries) {
            m_means[column] += value / count;
            squares[column] += double(value) * value / count;
        }
        for (int column = 0; column < matrix.columnCount; ++column) {
            // Rounding leaves a constant column a trace of variance.
            if (const double variance = squares[column] - m_means[column] * m_means[column];
                variance > 1e-10 * squares[column]) {
                m_scales[column] = scaling == ColumnScaling::ZScores ? 1 / std::sqrt(variance) : 1;
                m_total += count * variance * m_scales[column] * m_scales[column];
            }
        }
    }

    /// The solver needs more dimensions than it seeks, so a narrow matrix gets columns of zeros.
    Eigen::Index rows() const { return std::max(4, m_matrix.columnCount); }
    Eigen::Index cols() const { return rows(); }
    bool varies() const { return m_total > 0; }

    std::vector<double> projected(const Vector& direction) const
    {
        const Vector weights = direction.cwiseProduct(m_scales);
        std::vector<double> scores(m_matrix.rowCount(), -weights.dot(m_means));
        for (int row = 0; row < m_matrix.rowCount(); ++row) {
            for (const auto [column, value] : m_matrix.row(row))
                scores[row] += weights[column] * value;
        }
        return scores;
    }

    /// Multiplies by I + C / trace(C). That has the eigenvectors of C, and full rank however few the rows are.
    void perform_op(const double* given, double* result) const // NOLINT(readability-identifier-naming)
    {
        m_job.throwIfCancelled();
        const Vector direction = Eigen::Map<const Vector>(given, rows());
        const std::vector<double> scores = projected(direction);
        // The scores add up to 0, so the columns need no centring here.
        Vector sums = Vector::Zero(rows());
        for (int row = 0; row < m_matrix.rowCount(); ++row) {
            for (const auto [column, value] : m_matrix.row(row))
                sums[column] += scores[row] * value;
        }
        Eigen::Map<Vector>(result, rows()) = direction + sums.cwiseProduct(m_scales) / m_total;
    }

private:
    const SparseMatrix& m_matrix;
    const Job& m_job;
    Vector m_means;
    Vector m_scales;
    double m_total = 0; ///< The sum of all squared deviations.
};

} // namespace

std::array<PrincipalComponent, 2> principalComponents(const SparseMatrix& matrix, ColumnScaling scaling,
                                                      const Job& job)
{
    std::array<PrincipalComponent, 2> components;
    components.fill({std::vector<double>(matrix.rowCount()), std::vector<double>(matrix.columnCount)});
    Covariance covariance(matrix, scaling, job);
    if (!covariance.varies())
        return components;

    constexpr Eigen::Index lanczosVectors = 24;
    Spectra::SymEigsSolver<Covariance> solver(covariance, 2, std::min(lanczosVectors, covariance.rows()));
    solver.init();
    if (solver.compute(Spectra::SortRule::LargestAlge) < 2)
        throw Error(tr("No two directions stand out among these documents."),
                    tr("Choose another family, or another number of features."));
    for (int index = 0; index < 2; ++index) {
        const double share = solver.eigenvalues()[index] - 1;
        if (share < 1e-9)
            break;
        Vector direction = solver.eigenvectors().col(index);
        if (-direction.minCoeff() > direction.maxCoeff())
            direction *= -1;
        components[index] = {
            covariance.projected(direction), {direction.data(), direction.data() + matrix.columnCount}, share};
    }
    return components;
}

} // namespace ductus
