#pragma once

#include <QPalette>

namespace ductus {

QPalette lightPalette();
QPalette darkPalette();

/// Gives the application Qt's Fusion style, mended for dark palettes, unless it has it already.
void useFusion();

} // namespace ductus
