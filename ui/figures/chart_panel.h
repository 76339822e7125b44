#pragma once

#include "ui/figures/canvas.h"
#include "ui/figures/scale.h"

class QChart;
class QXYSeries;

namespace ductus {

constexpr double markerSize = 4.6;

/// One panel of a figure: a Qt Charts chart for its series, over an area of the canvas. Its labels are
/// drawn on the canvas instead, since Qt Charts reads them as HTML and hides those that it finds too long.
class ChartPanel {
public:
    /// The horizontal scale runs from `left` to `right`, which lie within `area` so that marks are not cut.
    ChartPanel(Canvas& canvas, const QRectF& area, Scale horizontal, double left, double right);

    const Scale& scale() const { return m_scale; }
    double x(double value) const { return std::lerp(m_left, m_right, m_scale.share(value)); }

    /// Positions are the canvas's.
    void addMarks(const QList<QPointF>& positions, const Series& series);
    void addCurve(const QList<QPointF>& positions, const Series& series);

    /// Draws the axis under the area and returns where its title ends.
    double drawAxis();

private:
    void add(QXYSeries* series, const QList<QPointF>& positions);

    Canvas& m_canvas;
    QRectF m_area;
    Scale m_scale;
    double m_left;
    double m_right;
    QChart* m_chart = nullptr; ///< Owned by the scene; made for the first series.
};

/// How many labelled ticks fit a horizontal axis.
inline int ticksFitting(double length)
{
    return int(length / 34) + 1;
}

} // namespace ductus
