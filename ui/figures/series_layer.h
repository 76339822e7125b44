#pragma once

#include "core/report/blocks/figure.h"

#include <QColor>
#include <QRectF>

#include <map>

class QChart;
class QGraphicsScene;

namespace ductus {

/// Qt rounds font sizes to whole scene units, so a point is several.
constexpr double unitsPerPoint = 4;

inline QRectF toScene(const QRectF& points)
{
    return {points.topLeft() * unitsPerPoint, points.size() * unitsPerPoint};
}

/// A chart with no background, legend or margins, whose plot area is `area`. The scene owns it.
QChart* addBareChart(QGraphicsScene& scene, const QRectF& area, double layer);

/// Bars, curves and marks, gathered in a canvas's points and then drawn as the series of one chart.
class SeriesLayer {
public:
    void addBar(const QRectF& area, const QColor& colour) { m_bars.emplace_back(area.normalized(), colour); }
    void addCurve(const QList<QPointF>& points, const QColor& colour, bool isDashed)
    {
        m_curves.push_back({points, colour, isDashed});
    }
    void addMark(QPointF centre, Marker marker, double diameter, const QColor& outline, const QColor& fill);

    /// Bars go into the layer `under`, and the rest into `over`.
    void draw(QGraphicsScene& scene, QSizeF page, double under, double over) const;

private:
    struct Curve {
        QList<QPointF> points;
        QColor colour;
        bool isDashed = false;
    };
    /// The marker, the diameter in scene units, the outline and the fill.
    using Look = std::tuple<Marker, int, QRgb, QRgb>;

    std::vector<std::pair<QRectF, QColor>> m_bars;
    std::vector<Curve> m_curves;
    std::map<Look, int> m_places; ///< Among `m_marks`, which are in the order of their first use.
    std::vector<std::pair<Look, QList<QPointF>>> m_marks;
};

} // namespace ductus
