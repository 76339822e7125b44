#include "ui/figures/series_layer.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

namespace ductus {
namespace {

/// Its values are the page's points, counted downwards.
QChart* addPageChart(QGraphicsScene& scene, QSizeF page, double layer)
{
    QChart* chart = addBareChart(scene, {{}, page}, layer);
    for (const Qt::Alignment side : {Qt::AlignBottom, Qt::AlignLeft}) {
        auto* axis = new QValueAxis;
        axis->setVisible(false);
        axis->setRange(side == Qt::AlignBottom ? 0 : -page.height(),
                       side == Qt::AlignBottom ? page.width() : 0);
        chart->addAxis(axis, side);
    }
    chart->layout()->activate();
    return chart;
}

template <typename XySeries>
XySeries* seriesThrough(QList<QPointF> points)
{
    for (QPointF& point : points)
        point.ry() *= -1;
    auto* series = new XySeries;
    series->replace(points);
    return series;
}

void attachSeries(QChart* chart, QAbstractSeries* series)
{
    chart->addSeries(series);
    for (QAbstractAxis* axis : chart->axes())
        series->attachAxis(axis);
}

} // namespace

QChart* addBareChart(QGraphicsScene& scene, const QRectF& area, double layer)
{
    auto* chart = new QChart;
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setZValue(layer);
    scene.addItem(chart);
    chart->setMinimumSize(1, 1);
    chart->setGeometry(toScene(area));
    chart->setPlotArea({{}, toScene(area).size()});
    return chart;
}

void SeriesLayer::addMark(QPointF centre, Marker marker, double diameter, const QColor& outline,
                          const QColor& fill)
{
    const Look look{marker, qRound(diameter * unitsPerPoint), outline.rgba(), fill.rgba()};
    const auto [place, isNew] = m_places.try_emplace(look, sizeOf(m_marks));
    if (isNew)
        m_marks.push_back({look, {}});
    m_marks[place->second].second.append(centre);
}

void SeriesLayer::draw(QGraphicsScene& scene, QSizeF page, double under, double over) const
{
    QChart* chart = m_bars.empty() ? nullptr : addPageChart(scene, page, under);
    for (const auto& [area, colour] : m_bars) {
        auto* bar = new QAreaSeries(seriesThrough<QLineSeries>({area.topLeft(), area.topRight()}),
                                    seriesThrough<QLineSeries>({area.bottomLeft(), area.bottomRight()}));
        bar->upperSeries()->setParent(bar);
        bar->lowerSeries()->setParent(bar);
        bar->setPen(Qt::NoPen);
        bar->setBrush(colour);
        attachSeries(chart, bar);
    }

    chart = m_curves.empty() && m_marks.empty() ? nullptr : addPageChart(scene, page, over);
    for (const auto& [points, colour, isDashed] : m_curves) {
        auto* curve = seriesThrough<QLineSeries>(points);
        curve->setPen(QPen(colour, 1.1 * unitsPerPoint, isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                           Qt::RoundJoin));
        attachSeries(chart, curve);
    }
    constexpr std::array shapes{QScatterSeries::MarkerShapeCircle, QScatterSeries::MarkerShapeRotatedRectangle,
                                QScatterSeries::MarkerShapeRectangle, QScatterSeries::MarkerShapeTriangle,
                                QScatterSeries::MarkerShapeCircle};
    constexpr double outlineWidth = 0.8 * unitsPerPoint;
    for (const auto& [look, centres] : m_marks) {
        const auto [marker, diameter, outline, fill] = look;
        const bool isHollow = marker == Marker::Ring;
        auto* marks = seriesThrough<QScatterSeries>(centres);
        marks->setMarkerShape(shapes[int(marker)]);
        marks->setMarkerSize(marker == Marker::Diamond ? 1.25 * diameter
                             : isHollow                ? diameter - outlineWidth / 2
                                                       : diameter);
        marks->setPen(isHollow ? QPen(QColor::fromRgba(outline), outlineWidth) : QPen(Qt::NoPen));
        marks->setBrush(QColor::fromRgba(fill));
        attachSeries(chart, marks);
    }
}

} // namespace ductus
