#pragma once

#include "core/report/blocks/figure.h"
#include "core/report/blocks/table.h"

namespace ductus {

/// The values that a figure draws, a row to each mark. Percent axes give shares.
Table dataOf(const Figure& figure);

} // namespace ductus
