#pragma once

#include "core/base/job.h"
#include "core/features/sparse.h"

#include <array>

namespace ductus {

struct PrincipalComponent {
    std::vector<double> scores;   ///< For each row.
    std::vector<double> loadings; ///< For each column. They have unit length, and the largest is positive.
    double varianceShare = 0;     ///< At 0, the scores and loadings are all 0 too.
};

enum class ColumnScaling : std::uint8_t { AsGiven, ZScores };

/// The first two components of the centred columns. The matrix is never made dense.
std::array<PrincipalComponent, 2> principalComponents(const SparseMatrix& matrix, ColumnScaling scaling,
                                                      const Job& job);

} // namespace ductus
