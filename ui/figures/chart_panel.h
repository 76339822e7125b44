#pragma once

#include "ui/figures/canvas.h"
#include "ui/figures/scale.h"

namespace ductus {

constexpr double markerSize = 4.6;

/// One panel of a figure: an area of the canvas, with a horizontal scale.
class ChartPanel {
public:
    /// The scale runs from `left` to `right`, which lie within `area` so that marks are not cut.
    ChartPanel(Canvas& canvas, const QRectF& area, Scale horizontal, double left, double right);

    const Scale& scale() const { return m_scale; }
    double x(double value) const { return std::lerp(m_left, m_right, m_scale.share(value)); }

    /// Draws the axis under the area and returns where its title ends.
    double drawAxis() const;

private:
    Canvas& m_canvas;
    QRectF m_area;
    Scale m_scale;
    double m_left;
    double m_right;
};

/// Has Qt Charts draw an axis along the bottom or the left of `area`, with ticks at these positions of the
/// canvas. The labels are left to the canvas: Qt Charts would read them as HTML, and hide those that it finds
/// crowded.
void drawAxisLine(Canvas& canvas, const QRectF& area, Qt::AlignmentFlag side, const std::vector<double>& ticks);

/// How many labelled ticks fit a horizontal axis.
inline int ticksFitting(double length)
{
    return int(length / 28) + 1;
}

} // namespace ductus
