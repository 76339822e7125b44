#pragma once

#include "tests/bench/timing.h"

namespace ductus {

/// The jobs behind pages and commands, on ten times as many documents as a usual corpus has. Each gives its
/// time, and the longest wait after it is cancelled.
Measurements tenfoldMeasurements();

} // namespace ductus
