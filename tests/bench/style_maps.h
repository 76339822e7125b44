#pragma once

#include "tests/bench/timing.h"

namespace ductus {

/// From asking for one of the Map page's views until it is painted, with the window's longest stall.
Timing showMapView(const QString& source, const QString& view, const QString& filter = {});

} // namespace ductus
