#pragma once

#include "tests/bench/timing.h"

namespace ductus {

/// On tables that are unusual in one dimension. Each measurement writes its own.
Measurements outsizedInputMeasurements();

} // namespace ductus
