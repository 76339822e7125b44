#include "core/base/numbers.h"
#include "ui/figures/canvas.h"
#include "ui/figures/chart_panel.h"
#include "ui/figures/plots.h"

#include <algorithm>
#include <cmath>

namespace ductus {
namespace {

const Series divergingRing{{}, {Ink::Strong}, Marker::Ring};

TextStyle barTextStyle(double plotWidth)
{
    return {.size = 7.5, .bold = true, .wrapAt = plotWidth / 2 - 5};
}

/// The value stands beyond the end of its bar. Where a ring or the edge is in the way, it stands inside it,
/// across the centre or beyond the ring.
void drawDivergingRow(Canvas& canvas, const DivergingPlot& plot, const DivergingPlot::Row& row,
                      const QRectF& band, double scale)
{
    const Theme& theme = canvas.theme();
    const QPointF centre = band.center();
    const QPointF ring = centre + QPointF(row.ring * scale, 0);
    if (isDefined(row.value)) {
        const QColor colour = theme.colour(plot.series[row.series].ink);
        const double thickness = std::min(11.0, band.height() - 5);
        const QRectF bar =
            QRectF(centre - QPointF(0, thickness / 2), QSizeF(row.value * scale, thickness)).normalized();
        canvas.bar(bar, theme.tint(colour, row.isPale ? 0.3 : 1));

        TextStyle style = barTextStyle(band.width());
        style.colour = plot.series[row.series].ink.role == Ink::Soft ? theme.muted() : colour;
        const double width = canvas.measure(row.text, style).width();
        const double side = row.value < 0 ? -1 : 1;
        const auto leftFrom = [&](double x, double towards) { return towards < 0 ? x - 4 - width : x + 4; };
        const auto isFree = [&](double left) {
            const bool coversRing = ring.x() > left - 3 && ring.x() < left + width + 3;
            return !coversRing && left >= band.left() && left + width <= band.right();
        };
        const std::array places{leftFrom(centre.x() + side * bar.width(), side), leftFrom(centre.x(), -side),
                                leftFrom(ring.x(), ring.x() < centre.x() ? -1 : 1)};
        const auto* free = std::ranges::find_if(places, isFree);
        double left = free != places.end() ? *free : places[1];
        if (free != places.begin() && width + 8 < bar.width() && !row.isPale &&
            isFree(leftFrom(centre.x() + side * bar.width(), -side))) {
            left = leftFrom(centre.x() + side * bar.width(), -side);
            style.colour = theme.paper;
        }
        canvas.hotspot(bar | canvas.text(row.text, {left, centre.y()}, Qt::AlignVCenter, style), row.link,
                       row.text);
    }
    if (isDefined(row.ring)) {
        canvas.marker(ring, divergingRing, markerSize);
        canvas.hotspot({ring - QPointF(4, 4), QSizeF(8, 8)}, row.ringLink);
    }
}

/// What the sides and the rings mean. The key to the rings gets a line of its own if it must.
double drawDivergingKey(Canvas& canvas, const DivergingPlot& plot, const QRectF& area)
{
    const auto side = [&](const Series& series, const QString& text, Qt::AlignmentFlag edge) {
        const QColor colour =
            series.ink.role == Ink::Soft ? canvas.theme().muted() : canvas.theme().colour(series.ink);
        return canvas.text(series.name.isEmpty() ? QString() : text,
                           {edge == Qt::AlignLeft ? area.left() : area.right(), area.bottom() + 3}, edge,
                           {.size = 7.5, .colour = colour, .wrapAt = area.width() / 2 - 3});
    };
    const QRectF left = side(plot.left, "← " + plot.left.name, Qt::AlignLeft);
    const QRectF right = side(plot.right, plot.right.name + " →", Qt::AlignRight);
    const double bottom = std::max(left.bottom(), right.bottom());
    if (plot.ringName.isEmpty())
        return bottom;
    const TextStyle style{.size = 7.5, .colour = canvas.theme().muted()};
    const double half = canvas.measure(plot.ringName, style).width() / 2 + 10;
    const bool fits = left.right() < area.center().x() - half && right.left() > area.center().x() + half;
    const QRectF key = canvas.text(
        plot.ringName, {area.center().x() + 4, fits ? area.bottom() + 3 : bottom + 1}, Qt::AlignHCenter, style);
    canvas.marker({key.left() - 5, key.center().y()}, divergingRing, markerSize);
    return std::max(bottom, key.bottom());
}

} // namespace

double drawPlot(Canvas& canvas, const DivergingPlot& plot, double top)
{
    const TextStyle labelStyle = canvas.labelStyle(labelsOf(plot.rows), 0.36);
    double labelWidth = 0;
    double rowHeight = 0;
    double textWidth = 0;
    // At least so much that a small difference does not fill the plot.
    double reach = std::fmax(0.02, std::fmax(plot.axis.high, -plot.axis.low));
    for (const DivergingPlot::Row& row : plot.rows) {
        const QSizeF label = canvas.measure(row.label, labelStyle);
        labelWidth = std::max(labelWidth, label.width());
        rowHeight = std::max(rowHeight, label.height() + 2);
        reach = std::fmax(reach, std::fmax(std::abs(row.value), std::abs(row.ring)));
    }
    rowHeight =
        std::max(rowHeight, std::clamp(115.0 / std::max(1, sizeOf(plot.rows)), 15.0, 26.0) * canvas.stretch());

    const double left = figureMargin + labelWidth + 6;
    const double width = canvas.width() - figureMargin - left;
    for (const DivergingPlot::Row& row : plot.rows) {
        const QSizeF text = canvas.measure(row.text, barTextStyle(width));
        textWidth = std::max(textWidth, text.width());
        rowHeight = std::max(rowHeight, text.height() + 3);
    }
    top = canvas
              .text(plot.centreName, {left + width / 2, top}, Qt::AlignHCenter,
                    {.size = 7.5, .colour = canvas.theme().muted()})
              .bottom() +
          1;
    const QRectF area(left, top, width, rowHeight * sizeOf(plot.rows));
    const double scale = std::max(width / 3, width / 2 - textWidth - 5) / reach;
    for (int index = 0; index < sizeOf(plot.rows); ++index) {
        const QRectF band(left, top + index * rowHeight, width, rowHeight);
        canvas.name(plot.rows[index].label, {left - 6, band.center().y()}, Qt::AlignRight | Qt::AlignVCenter,
                    labelStyle);
        drawDivergingRow(canvas, plot, plot.rows[index], band, scale);
    }
    canvas.line({area.center().x(), area.top()}, {area.center().x(), area.bottom()}, canvas.theme().ink, 0.6);
    return canvas
        .text(plot.axis.title, {area.center().x(), drawDivergingKey(canvas, plot, area)}, Qt::AlignHCenter,
              {.wrapAt = width})
        .bottom();
}

} // namespace ductus
