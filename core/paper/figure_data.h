#pragma once

#include "core/report/figure.h"
#include "core/report/table.h"

namespace ductus {

/// The values that a figure draws, a row to each mark. Percent axes give shares.
Table dataOf(const Figure& figure);

} // namespace ductus
