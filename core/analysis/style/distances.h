#pragma once

#include "core/base/job.h"
#include "core/features/sparse.h"

namespace ductus {

/// Square and symmetric.
using Distances = std::vector<std::vector<double>>;

enum class DeltaMeasure : std::uint8_t { Burrows, Cosine };

/// Between all rows, each column z-scored over them with the sample standard deviation, as stylo does it.
Distances deltaDistances(const SparseMatrix& frequencies, DeltaMeasure measure, const Job& job);

} // namespace ductus
