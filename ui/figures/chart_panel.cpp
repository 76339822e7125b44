#include "ui/figures/chart_panel.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

#include <array>

namespace ductus {
namespace {

QChart* newChart(Canvas& canvas, const QRectF& area)
{
    auto* chart = new QChart;
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setZValue(Canvas::Marks);
    for (const Qt::Alignment side : {Qt::AlignBottom, Qt::AlignLeft}) {
        auto* axis = new QValueAxis;
        axis->setRange(0, side == Qt::AlignBottom ? area.width() : area.height());
        axis->setVisible(false);
        chart->addAxis(axis, side);
    }
    canvas.scene().addItem(chart);
    chart->setMinimumSize(1, 1);
    chart->setGeometry(toScene(area));
    chart->setPlotArea({{}, toScene(area).size()});
    return chart;
}

} // namespace

ChartPanel::ChartPanel(Canvas& canvas, const QRectF& area, Scale horizontal, double left, double right)
    : m_canvas(canvas), m_area(area), m_scale(std::move(horizontal)), m_left(left), m_right(right)
{
}

void ChartPanel::add(QXYSeries* series, const QList<QPointF>& positions)
{
    if (m_chart == nullptr)
        m_chart = newChart(m_canvas, m_area);
    for (const QPointF& position : positions)
        series->append(position.x() - m_area.left(), m_area.bottom() - position.y());
    m_chart->addSeries(series);
    for (QAbstractAxis* axis : m_chart->axes())
        series->attachAxis(axis);
    m_chart->layout()->activate();
}

void ChartPanel::addMarks(const QList<QPointF>& positions, const Series& series)
{
    constexpr std::array shapes{QScatterSeries::MarkerShapeCircle, QScatterSeries::MarkerShapeRotatedRectangle,
                                QScatterSeries::MarkerShapeRectangle, QScatterSeries::MarkerShapeTriangle,
                                QScatterSeries::MarkerShapeCircle};
    const QColor colour = m_canvas.theme().colour(series.ink);
    auto* marks = new QScatterSeries;
    marks->setMarkerShape(shapes[int(series.marker)]);
    marks->setMarkerSize((markerSize - 0.5) * unitsPerPoint * (series.marker == Marker::Diamond ? 1.2 : 1));
    marks->setPen(QPen(colour, 0.8 * unitsPerPoint, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    marks->setBrush(series.marker == Marker::Ring ? m_canvas.theme().paper : colour);
    add(marks, positions);
}

void ChartPanel::addCurve(const QList<QPointF>& positions, const Series& series)
{
    // The dashes tell two curves apart in grey, as the markers do for points.
    const Qt::PenStyle pattern = series.marker == Marker::Diamond ? Qt::DashLine : Qt::SolidLine;
    auto* curve = new QLineSeries;
    curve->setPen(
        QPen(m_canvas.theme().colour(series.ink), 1.1 * unitsPerPoint, pattern, Qt::FlatCap, Qt::RoundJoin));
    add(curve, positions);
}

double ChartPanel::drawAxis()
{
    const QColor rule = m_canvas.theme().grey(0.6);
    const double baseline = m_area.bottom();
    m_canvas.line(m_area.bottomLeft(), m_area.bottomRight(), rule, 0.5);
    const TextStyle tickStyle{.size = 7.5};
    double lastRight = -1;
    for (const Scale::Tick& tick : m_scale.ticks()) {
        m_canvas.line({x(tick.value), baseline}, {x(tick.value), baseline + 2.5}, rule, 0.5);
        const double width = m_canvas.measure(tick.label, tickStyle).width();
        const double left = std::min(x(tick.value) - width / 2, m_canvas.width() - width - 0.5);
        if (left > lastRight + 2)
            lastRight = m_canvas.text(tick.label, {left, baseline + 3.5}, Qt::AlignLeft, tickStyle).right();
    }
    const TextStyle titleStyle{.size = m_area.width() < 70 ? 7.0 : 8.0, .wrapAt = m_area.width() + 2};
    return m_canvas.text(m_scale.title(), {m_area.center().x(), baseline + 14}, Qt::AlignHCenter, titleStyle)
        .bottom();
}

} // namespace ductus
