#include "core/base/wording.h"
#include "ui/figures/chart_panel.h"
#include "ui/figures/plots.h"

namespace ductus {
namespace {

void drawRidges(Canvas& canvas, const RidgePlot& plot, const RidgePlot::Row& row, const ChartPanel& chart,
                const QRectF& band)
{
    double peak = 1e-12;
    for (const QList<QPointF>& curve : row.curves) {
        for (const QPointF& point : curve)
            peak = std::max(peak, point.y());
    }
    for (int series = 0; series < sizeOf(row.curves); ++series) {
        QList<QPointF> positions;
        for (const QPointF& point : row.curves[series])
            positions.append(
                {chart.x(point.x()), std::lerp(band.bottom() - 1, band.top() + 2, point.y() / peak)});
        positions.removeIf(
            [&](QPointF point) { return point.x() < band.left() - 0.01 || point.x() > band.right() + 0.01; });
        if (!positions.isEmpty())
            canvas.curve(positions, plot.series[series]);
    }
}

void drawThreshold(Canvas& canvas, const RidgePlot& plot, const QRectF& area, double x)
{
    canvas.line({x, area.top()}, {x, area.bottom()}, canvas.theme().ink, 0.8);
    const QString name =
        plot.threshold == 0 ? tr("threshold") : tr("what-if %1").arg(formatSigned(plot.threshold, 2));
    const TextStyle style{.size = 7.5, .colour = canvas.theme().muted()};
    const double half = canvas.measure(name, style).width() / 2;
    const QRectF taken = canvas.text(
        name,
        {std::clamp(x, area.left() + half, std::max(area.left() + half, area.right() - half)), area.top() - 3},
        Qt::AlignHCenter | Qt::AlignBottom, style);
    if (area.left() + canvas.measure(plot.below, style).width() + 4 < taken.left())
        canvas.text(plot.below, area.topLeft() - QPointF(0, 3), Qt::AlignLeft | Qt::AlignBottom, style);
    if (area.right() - canvas.measure(plot.above, style).width() - 4 > taken.right())
        canvas.text(plot.above, area.topRight() - QPointF(0, 3), Qt::AlignRight | Qt::AlignBottom, style);
    if (!canvas.isForExport())
        canvas.marker({x, area.top() + 1}, {{}, {Ink::Strong}, Marker::Diamond}, 6);
    canvas.setSlider({QRectF(x - 5, taken.top(), 10, area.bottom() - taken.top()), area.left(), area.right(),
                      plot.axis.low, plot.axis.high});
}

} // namespace

double drawPlot(Canvas& canvas, const RidgePlot& plot, double top)
{
    const double wrapAt = canvas.labelStyle(labelsOf(plot.rows), 0.25).wrapAt;
    const auto labelStyle = [&](const RidgePlot::Row& row) {
        return TextStyle{.bold = row.strong && plot.rows.size() > 1, .wrapAt = wrapAt};
    };
    const double noteWrap = canvas.width() < 300 ? 50 : 0;
    const TextStyle noteStyle{.size = 7.5, .wrapAt = noteWrap};
    const TextStyle noteTitleStyle{.size = 7.5, .colour = canvas.theme().muted()};
    double labelWidth = 0;
    double noteWidth = canvas.measure(plot.noteTitle, noteTitleStyle).width();
    double rowHeight = std::max(20.0, (plot.rows.size() > 2 ? 24 : 56) * canvas.stretch());
    for (const RidgePlot::Row& row : plot.rows) {
        labelWidth = std::max(labelWidth, canvas.measure(row.label, labelStyle(row)).width());
        rowHeight = std::max(rowHeight, canvas.measure(row.label, labelStyle(row)).height());
        noteWidth = std::max(noteWidth, canvas.measure(row.note, noteStyle).width());
    }
    const double left = figureMargin + labelWidth + 5;
    const double right = canvas.width() - figureMargin;
    top = drawLegend(canvas, plot.series, left, top, SeriesKey::Curve) + 12;
    const QRectF area(left, top, right - left - noteWidth - 6, rowHeight * sizeOf(plot.rows));
    ChartPanel chart(canvas, area, Scale(plot.axis, {}, ticksFitting(area.width())), area.left(), area.right());
    const double x = std::clamp(chart.x(plot.threshold), area.left(), area.right());

    canvas.text(plot.noteTitle, {right, top - 3}, Qt::AlignRight | Qt::AlignBottom, noteTitleStyle);
    for (int index = 0; index < sizeOf(plot.rows); ++index) {
        const RidgePlot::Row& row = plot.rows[index];
        const QRectF band(left, top + index * rowHeight, area.width(), rowHeight);
        if (index % 2 == 0)
            canvas.fill(band, canvas.theme().band(), Canvas::Bands);
        canvas.text(row.label, {left - 5, band.center().y()}, Qt::AlignRight | Qt::AlignVCenter,
                    labelStyle(row));
        canvas.text(row.note, {right, band.center().y()}, Qt::AlignRight | Qt::AlignVCenter, noteStyle);
        drawRidges(canvas, plot, row, chart, band);
        canvas.hotspot({band.topLeft(), QPointF(x, band.bottom())}, row.below);
        canvas.hotspot({QPointF(x, band.top()), band.bottomRight()}, row.above);
    }
    drawThreshold(canvas, plot, area, x);
    return chart.drawAxis();
}

} // namespace ductus
