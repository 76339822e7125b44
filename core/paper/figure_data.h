#pragma once

#include "core/base/job.h"
#include "core/report/blocks/figure.h"
#include "core/report/blocks/table.h"

namespace ductus {

/// The values that a figure draws, a row to each mark. Percent axes give shares.
Table dataOf(const Figure& figure);

/// The same as CSV.
QByteArray dataFileOf(const Figure& figure, const Job& job);

} // namespace ductus
