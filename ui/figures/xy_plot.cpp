#include "ui/figures/chart_panel.h"
#include "ui/figures/plots.h"

namespace ductus {
namespace {

class XyPanelDrawing {
public:
    XyPanelDrawing(Canvas& canvas, const XyPlot& plot, const XyPlot::Panel& panel, const QRectF& frame)
        : m_canvas(canvas), m_plot(plot), m_panel(panel),
          m_vertical(canvas, frame, panel.y, valuesOf(panel, false)), m_area(m_vertical.area()),
          m_chart(canvas, m_area, Scale(panel.x, valuesOf(panel, true), ticksFitting(m_area.width())),
                  m_area.left() + inset, m_area.right() - inset)
    {
    }

    double draw()
    {
        m_vertical.draw();
        for (const XyPlot::Guide& guide : m_panel.guides)
            drawGuide(guide);
        for (const XyPlot::Curve& curve : m_panel.curves) {
            QList<QPointF> positions;
            for (const QPointF& point : curve.points)
                positions.append(at(point));
            m_canvas.curve(positions, m_plot.series[curve.series]);
        }
        for (const XyPlot::Point& point : m_panel.points)
            drawPoint(point);
        for (const XyPlot::Point& point : m_panel.points)
            drawLabel(point.label, at({point.x, point.y.value}), {.size = 7});
        return m_chart.drawAxis();
    }

private:
    static constexpr double inset = VerticalAxis::inset;

    static std::vector<double> valuesOf(const XyPlot::Panel& panel, bool horizontal)
    {
        std::vector<double> values;
        const auto add = [&](QPointF point) { values.push_back(horizontal ? point.x() : point.y()); };
        for (const XyPlot::Point& point : panel.points) {
            for (const double y : {point.y.value, point.y.low, point.y.high})
                add({point.x, y});
        }
        for (const XyPlot::Curve& curve : panel.curves)
            std::ranges::for_each(curve.points, add);
        for (const XyPlot::Guide& guide : panel.guides)
            std::ranges::for_each(std::array{guide.from, guide.to}, add);
        return values;
    }

    QPointF at(QPointF values) const { return {m_chart.x(values.x()), m_vertical.y(values.y())}; }

    void drawGuide(const XyPlot::Guide& guide)
    {
        m_canvas.line(at(guide.from), at(guide.to), m_canvas.theme().grey(0.6), 0.6, Qt::DashLine);
        const TextStyle style{.size = 7.5, .colour = m_canvas.theme().muted()};
        const bool level = guide.from.y() == guide.to.y();
        // A label that crossed the line would seem to belong to its other side.
        if (level)
            m_labels.push_back(QRectF(at(guide.from), at(guide.to)).normalized().adjusted(0, -0.1, 0, 0.1));
        const QPointF anchor =
            level ? at(guide.to) + QPointF(0, 1) : (at(guide.from) + 2 * at(guide.to)) / 3 + QPointF(2, 1);
        m_taken.push_back(m_canvas.text(guide.label, anchor, level ? Qt::AlignRight : Qt::AlignLeft, style));
    }

    void drawPoint(const XyPlot::Point& point)
    {
        const Series& series = m_plot.series[point.series];
        const QPointF centre = at({point.x, point.y.value});
        const bool crowded = m_panel.points.size() > 40;
        const double diameter = isDefined(point.area) ? std::max(2.0, 12 * std::sqrt(point.area))
                                : crowded             ? 3.2
                                                      : markerSize;
        if (isDefined(point.y.low))
            m_canvas.line(at({point.x, point.y.low}), at({point.x, point.y.high}),
                          m_canvas.theme().colour(series.ink), 0.9);
        m_canvas.marker(centre, series, diameter, crowded ? 0.75 : 1);
        const double reach = std::max(3.0, diameter / 2);
        m_canvas.hotspot({centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)}, point.link,
                         m_chart.scale().title() + ": " + m_chart.scale().describe(point.x) + '\n' +
                             m_vertical.scale().title() + ": " + describe(point.y, m_vertical.scale()));
        m_taken.emplace_back(centre - QPointF(diameter, diameter) / 2, QSizeF(diameter, diameter));
    }

    static bool coversAny(const QRectF& box, const std::vector<QRectF>& others)
    {
        return std::ranges::any_of(others, [&](const QRectF& other) { return other.intersects(box); });
    }

    bool tryLabel(const QString& label, const QRectF& box, const TextStyle& style)
    {
        if (!m_area.contains(box) || coversAny(box, m_taken) || coversAny(box, m_labels))
            return false;
        // The margin keeps two labels from reading as one.
        m_labels.push_back(m_canvas.text(label, box.topLeft(), Qt::AlignLeft, style).adjusted(-3, 0, 3, 0));
        return true;
    }

    /// On the first side of the point where it covers nothing, or else further off at the end of a line.
    /// A point in a crowd goes without.
    void drawLabel(const QString& label, QPointF centre, const TextStyle& style)
    {
        if (label.isEmpty())
            return;
        const QSizeF size = m_canvas.measure(label, style);
        for (const QPointF offset :
             {QPointF(3, -size.height() / 2), QPointF(-3 - size.width(), -size.height() / 2),
              QPointF(-size.width() / 2, -2.5 - size.height()), QPointF(-size.width() / 2, 2.5)}) {
            if (tryLabel(label, {centre + offset, size}, style))
                return;
        }
        for (const double reach : {-7.0, 7.0, -15.0, 15.0}) {
            const QPointF start = centre + QPointF(0, std::copysign(markerSize / 2 + 0.1, reach));
            const QPointF end = centre + QPointF(0, reach);
            const QRectF leader = QRectF(start, end).normalized().adjusted(-0.3, 0, 0.3, 0);
            for (const double shift : {0.5, 0.1, 0.9}) {
                const QRectF box(end - QPointF(shift * size.width(), reach < 0 ? size.height() : 0), size);
                if (!coversAny(leader, m_labels) && !coversAny(leader, m_taken) &&
                    tryLabel(label, box, style)) {
                    m_canvas.line(start, end, m_canvas.theme().grey(0.5), 0.4);
                    m_taken.push_back(leader);
                    return;
                }
            }
        }
    }

    Canvas& m_canvas;
    const XyPlot& m_plot;
    const XyPlot::Panel& m_panel;
    VerticalAxis m_vertical;
    QRectF m_area;
    ChartPanel m_chart;
    std::vector<QRectF> m_taken;
    std::vector<QRectF> m_labels;
};

} // namespace

double drawPlot(Canvas& canvas, const XyPlot& plot, double top)
{
    constexpr double gap = 10;
    std::vector<Series> marked = plot.series;
    std::vector<Series> curved;
    for (int series = 0; series < sizeOf(marked); ++series) {
        const auto hasPoints = [&](const XyPlot::Panel& panel) {
            return std::ranges::count(panel.points, series, &XyPlot::Point::series) > 0;
        };
        const auto hasCurves = [&](const XyPlot::Panel& panel) {
            return std::ranges::count(panel.curves, series, &XyPlot::Curve::series) > 0;
        };
        if (std::ranges::any_of(plot.panels, hasCurves) && std::ranges::none_of(plot.panels, hasPoints))
            curved.push_back(std::exchange(marked[series], {}));
    }
    top = drawLegend(canvas, curved, figureMargin, top, SeriesKey::Curve);
    top = drawLegend(canvas, marked, figureMargin, top);
    const int count = sizeOf(plot.panels);
    const double width = (canvas.width() - 2 * figureMargin - (count - 1) * gap) / count;
    // Two axes bear more squeezing than rows of labels do.
    const double stretch = canvas.stretch() * std::min(1.0, canvas.stretch());
    const double height = std::max(60.0, std::min(width * 0.72, 200.0) * stretch);
    double bottom = top;
    for (int index = 0; index < count; ++index) {
        const QRectF frame(figureMargin + index * (width + gap), top, width, height);
        bottom = std::max(bottom, XyPanelDrawing(canvas, plot, plot.panels[index], frame).draw());
    }
    return bottom;
}

} // namespace ductus
