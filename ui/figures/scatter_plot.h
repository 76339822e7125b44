#pragma once

#include "ui/figures/canvas.h"

namespace ductus {

/// The documents of a plot that has been drawn on `canvas` that lie within `outline`, whether or not their
/// marks were thinned away. The outline is in points.
Selection documentsWithin(Canvas& canvas, const ScatterPlot& plot, const QPolygonF& outline);

} // namespace ductus
