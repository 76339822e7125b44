#pragma once

#include <QColor>
#include <QIcon>
#include <QPalette>
#include <QRectF>
#include <QString>

class QPainter;

namespace ductus {

// Icons are glyphs of the font Material Icons, asked for by name, as in "push_pin".

/// It takes its colour from the theme whenever it is drawn. Null if the font is not installed, which makes a
/// button show its text.
QIcon themeIcon(const QString& name, QPalette::ColorRole role = QPalette::PlaceholderText);

void drawIcon(QPainter& painter, const QRectF& area, const QString& name, const QColor& colour);

} // namespace ductus
