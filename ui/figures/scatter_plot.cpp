#include "ui/figures/scatter_plot.h"

#include "core/base/random.h"
#include "ui/figures/chart_panel.h"
#include "ui/figures/plots.h"

#include <QGraphicsPathItem>

#include <numbers>

namespace ductus {
namespace {

/// The scene's property that holds the way from values to points.
constexpr const char* placementProperty = "scatterPlacement";

struct ScatterMark {
    QPointF centre;
    int series = 0;
};

/// The first mark in each cell of the finest grid that leaves few enough to draw at once and to print. The
/// marks are in random order, so a cell's is a fair draw from its documents; one that lies apart is always
/// kept.
std::vector<ScatterMark> thinned(std::vector<ScatterMark> marks, const QRectF& area)
{
    constexpr int mostMarks = 1500;
    for (double cell = 1; sizeOf(marks) > mostMarks; cell *= 1.25) {
        const int columns = int(area.width() / cell) + 1;
        std::vector<bool> isTaken(std::size_t(columns) * (int(area.height() / cell) + 1));
        std::vector<ScatterMark> kept;
        for (const ScatterMark& mark : marks) {
            const QPointF place = (mark.centre - area.topLeft()) / cell;
            const std::size_t index = std::size_t(place.y()) * columns + std::size_t(place.x());
            if (index < isTaken.size() && !isTaken[index]) {
                isTaken[index] = true;
                kept.push_back(mark);
            }
            if (sizeOf(kept) > mostMarks)
                break;
        }
        if (sizeOf(kept) <= mostMarks)
            return kept;
    }
    return marks;
}

QPointF middleOf(const ScatterPlot::Cloud& cloud)
{
    return {meanOfDefined(cloud.x), meanOfDefined(cloud.y)};
}

/// The points at a Mahalanobis distance of 1 from the cloud's middle.
QPolygonF deviationEllipse(const ScatterPlot::Cloud& cloud)
{
    const QPointF middle = middleOf(cloud);
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (int point = 0; point < sizeOf(cloud.x); ++point) {
        const QPointF offset = QPointF(cloud.x[point], cloud.y[point]) - middle;
        xx += offset.x() * offset.x() / sizeOf(cloud.x);
        xy += offset.x() * offset.y() / sizeOf(cloud.x);
        yy += offset.y() * offset.y() / sizeOf(cloud.x);
    }
    const double shear = xx > 0 ? xy / std::sqrt(xx) : 0;
    const double rest = std::sqrt(std::max(0.0, yy - shear * shear));
    constexpr int corners = 48;
    QPolygonF ellipse;
    for (int corner = 0; corner <= corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        ellipse.append(middle + QPointF(std::sqrt(xx) * std::cos(angle),
                                        shear * std::cos(angle) + rest * std::sin(angle)));
    }
    return ellipse;
}

class ScatterDrawing {
public:
    ScatterDrawing(Canvas& canvas, const ScatterPlot& plot, const QRectF& frame)
        : m_canvas(canvas), m_plot(plot),
          m_vertical(canvas, frame, plot.y, extremesOf(plot, &ScatterPlot::Cloud::y)),
          m_area(m_vertical.area()),
          m_chart(canvas, m_area,
                  Scale(plot.x, extremesOf(plot, &ScatterPlot::Cloud::x), ticksFitting(m_area.width())),
                  m_area.left() + inset, m_area.right() - inset),
          m_placement(m_chart.x(1) - m_chart.x(0), 0, 0, m_vertical.y(1) - m_vertical.y(0), m_chart.x(0),
                      m_vertical.y(0))
    {
    }

    double draw()
    {
        m_canvas.scene().setProperty(placementProperty, m_placement);
        m_vertical.draw();
        drawMarks();
        for (const ScatterPlot::Cloud& cloud : m_plot.clouds)
            drawMiddle(cloud);
        for (const ScatterPlot::Cloud& cloud : m_plot.clouds)
            drawLabel(cloud);
        return m_chart.drawAxis();
    }

private:
    static constexpr double inset = VerticalAxis::inset;

    static std::vector<double> extremesOf(const ScatterPlot& plot,
                                          std::vector<double> ScatterPlot::Cloud::*values)
    {
        std::vector<double> extremes;
        for (const ScatterPlot::Cloud& cloud : plot.clouds) {
            if (!(cloud.*values).empty())
                extremes.insert(extremes.end(),
                                {std::ranges::min(cloud.*values), std::ranges::max(cloud.*values)});
        }
        return extremes;
    }

    void drawMarks()
    {
        std::vector<ScatterMark> marks;
        for (const ScatterPlot::Cloud& cloud : m_plot.clouds) {
            for (int point = 0; point < sizeOf(cloud.x); ++point)
                marks.push_back({m_placement.map(QPointF(cloud.x[point], cloud.y[point])), cloud.series});
        }
        // Or the last series would hide the others.
        Random(defaultSeed).shuffle(marks);
        const bool isDense = marks.size() > m_plot.clouds.size();
        const double diameter = isDense ? 2.6 : marks.size() > 40 ? 3.8 : markerSize;
        for (const ScatterMark& mark : thinned(std::move(marks), m_area))
            m_canvas.marker(mark.centre, m_plot.series[mark.series], diameter, isDense ? 0.55 : 1);
    }

    void drawMiddle(const ScatterPlot::Cloud& cloud)
    {
        const QPointF centre = m_placement.map(middleOf(cloud));
        const QRectF box(centre - QPointF(3, 3), QSizeF(6, 6));
        m_canvas.hotspot(box, cloud.link);
        m_taken.push_back(box.adjusted(0.5, 0.5, -0.5, -0.5));
        if (cloud.x.size() < 2)
            return;
        const Series& series = m_plot.series[cloud.series];
        QPainterPath ring;
        ring.addPolygon(
            (m_placement * QTransform::fromScale(unitsPerPoint, unitsPerPoint)).map(deviationEllipse(cloud)));
        // Dashes let a ring show through another in the same place.
        const QPen pen(m_canvas.theme().colour(series.ink), 1.2 * unitsPerPoint,
                       series.marker == Marker::Diamond ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap);
        m_canvas.scene()
            .addPath(ring, QPen(m_canvas.theme().paper, 2.4 * unitsPerPoint))
            ->setZValue(double(Canvas::Marks) + 0.2);
        m_canvas.scene().addPath(ring, pen)->setZValue(double(Canvas::Marks) +
                                                       (pen.style() == Qt::DashLine ? 0.4 : 0.3));
        m_canvas.marker(centre, series, 6);
    }

    /// On the first side of the middle where it covers no other label or middle. In a crowd it goes without.
    void drawLabel(const ScatterPlot::Cloud& cloud)
    {
        if (cloud.label.isEmpty())
            return;
        const bool ofMany = cloud.x.size() > 1;
        const TextStyle style{.size = ofMany ? 8.0 : 6.5,
                              .colour = m_canvas.theme().colour(m_plot.series[cloud.series].ink),
                              .bold = ofMany};
        const QSizeF size = m_canvas.measure(cloud.label, style);
        for (const QPointF offset :
             {QPointF(4, -size.height() / 2), QPointF(-4 - size.width(), -size.height() / 2),
              QPointF(-size.width() / 2, -3.5 - size.height()), QPointF(-size.width() / 2, 3.5)}) {
            const QRectF box(m_placement.map(middleOf(cloud)) + offset, size);
            if (!m_area.adjusted(2, 0, 0, -1).contains(box) ||
                std::ranges::any_of(m_taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            if (ofMany)
                m_canvas.fill(box.adjusted(-1, 0, 1, 0), m_canvas.theme().paper, Canvas::Labels, 2);
            m_taken.push_back(
                m_canvas.text(cloud.label, box.topLeft(), Qt::AlignLeft, style).adjusted(-2, 0, 2, 0));
            return;
        }
    }

    Canvas& m_canvas;
    const ScatterPlot& m_plot;
    VerticalAxis m_vertical;
    QRectF m_area;
    ChartPanel m_chart;
    QTransform m_placement;
    std::vector<QRectF> m_taken;
};

} // namespace

double drawPlot(Canvas& canvas, const ScatterPlot& plot, double top)
{
    top = drawLegend(canvas, plot.series, figureMargin, top);
    const double width = canvas.width() - 2 * figureMargin;
    const double height = std::max(80.0, std::min(width * 0.72, 220.0) * canvas.stretch());
    return ScatterDrawing(canvas, plot, {figureMargin, top, width, height}).draw();
}

Selection documentsWithin(Canvas& canvas, const ScatterPlot& plot, const QPolygonF& outline)
{
    const QPolygonF values =
        canvas.scene().property(placementProperty).value<QTransform>().inverted().map(outline);
    const QRectF bounds = values.boundingRect();
    Selection within;
    for (const ScatterPlot::Cloud& cloud : plot.clouds) {
        for (int point = 0; point < sizeOf(cloud.x); ++point) {
            if (const QPointF place(cloud.x[point], cloud.y[point]);
                bounds.contains(place) && values.containsPoint(place, Qt::WindingFill))
                within.push_back(cloud.link.documents[point]);
        }
    }
    std::ranges::sort(within);
    return within;
}

} // namespace ductus
