#pragma once

#include "ui/figures/canvas.h"

namespace ductus {

/// Lays a figure out for the settings' width, as tall as it needs. Screen and export both come here.
std::unique_ptr<Canvas> drawFigure(const Figure& figure, const CanvasSettings& settings);

/// The same, stretched or squeezed to `height`. If its text would not fit, it is taller if it `mayGrow`, and
/// else this throws Error.
std::unique_ptr<Canvas> drawFigure(const Figure& figure, CanvasSettings settings, double height, bool mayGrow);

constexpr double pointsPerCentimetre = 72 / 2.54;

} // namespace ductus
