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

/// An axis up the left of a frame, which gives up the room for its title and labels.
class VerticalAxis {
public:
    /// What the ends of both axes keep clear, so that marks are not cut.
    static constexpr double inset = 7;

    VerticalAxis(Canvas& canvas, const QRectF& frame, const Axis& axis, const std::vector<double>& values);

    /// What is left of the frame.
    const QRectF& area() const { return m_area; }
    const Scale& scale() const { return m_scale; }
    double y(double value) const
    {
        return std::lerp(m_area.bottom() - inset, m_area.top() + inset, m_scale.share(value));
    }
    void draw() const;

private:
    Canvas& m_canvas;
    Scale m_scale;
    double m_titleLeft;
    QRectF m_area;
};

/// How many labelled ticks fit a horizontal axis.
inline int ticksFitting(double length)
{
    return int(length / 28) + 1;
}

} // namespace ductus
