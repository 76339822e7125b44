#pragma once

#include "ui/figures/canvas.h"

#include <QStringList>
#include <QWidget>

#include <utility>
#include <vector>

namespace ductus {

/// Each line of text and the box of its letters, in points.
std::vector<std::pair<QString, QRectF>> inkOf(Canvas& canvas);

// Text that is cut off, elided or overprinted, each case in a sentence.
QStringList textFaultsOf(Canvas& canvas);
/// Of all that is visible in it, figures included. The opening words of documents may be elided.
QStringList textFaultsOf(QWidget& window);

} // namespace ductus
