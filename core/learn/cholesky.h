#pragma once

#include "core/base/job.h"

#include <span>
#include <vector>

namespace ductus {

/// Solves equations with a symmetric, positive definite matrix A, through its factors L Lᵀ. Sums are made in a
/// fixed order, so every processor gets the same bits.
class Cholesky {
public:
    /// Reads the lower triangle of `matrix`, which has `size` rows end to end.
    Cholesky(std::vector<double> matrix, int size, const Job& job);

    /// A⁻¹ `right`.
    std::vector<double> solve(std::vector<double> right) const;
    /// The rows and columns of A⁻¹ that `places` names.
    std::vector<double> inverseAt(const std::vector<int>& places) const;

private:
    /// Turns `values`, which are 0 before `first`, into L⁻¹ `values`.
    void substituteForward(std::vector<double>& values, int first) const;
    const double* row(int index) const { return &m_lower[std::size_t(index) * m_size]; }

    std::vector<double> m_lower;
    int m_size;
};

} // namespace ductus
