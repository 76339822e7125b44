#include "ui/figures/chart_panel.h"
#include "ui/figures/plots.h"

namespace ductus {
namespace {

bool pointsLeft(const BarPlot::Row& row)
{
    return !row.segments.empty() && row.segments.back().to < row.segments.front().from;
}

/// As many of the comma-separated examples as fit on the roomier side of `taken`.
QRectF drawExamples(Canvas& canvas, const QString& examples, const QRectF& taken, const QRectF& band)
{
    const TextStyle style{.size = 7.5, .colour = canvas.theme().muted(), .italic = true};
    const bool toTheRight = band.right() - taken.right() >= taken.left() - band.left();
    const double room = (toTheRight ? band.right() - taken.right() : taken.left() - band.left()) - 6;
    QStringList shown = examples.split(", ");
    while (!shown.isEmpty() && canvas.measure(shown.join(", "), style).width() > room)
        shown.removeLast();
    return canvas.text(shown.join(", "), {toTheRight ? taken.right() + 4 : taken.left() - 4, band.center().y()},
                       Qt::AlignVCenter | (toTheRight ? Qt::AlignLeft : Qt::AlignRight), style);
}

void drawBar(Canvas& canvas, const BarPlot& plot, const BarPlot::Row& row, const ChartPanel& chart,
             const QRectF& band)
{
    const double thickness = std::min(band.height() - 4, 9.0);
    const double middle = band.center().y();
    QRectF taken(chart.x(row.segments.empty() ? 0 : row.segments[0].from), middle, 0.01, 0.01);
    for (const BarPlot::Segment& segment : row.segments) {
        const double from = std::min(chart.x(segment.from), chart.x(segment.to));
        const QRectF bar(from, middle - thickness / 2,
                         std::max(0.5, std::abs(chart.x(segment.to) - chart.x(segment.from))), thickness);
        canvas.bar(bar, canvas.theme().colour(plot.series[segment.series].ink));
        // A lone bar can be too thin to hit, so its whole band opens it.
        canvas.hotspot(row.segments.size() == 1 ? band : bar, segment.link,
                       plot.axis.scale == Axis::Count ? QString() : row.value);
        taken |= bar;
    }
    taken |= canvas.text(row.value, {pointsLeft(row) ? taken.left() - 3 : taken.right() + 3, middle},
                         Qt::AlignVCenter | (pointsLeft(row) ? Qt::AlignRight : Qt::AlignLeft),
                         {.size = 7.5, .bold = row.strong});
    const QRectF examples = drawExamples(canvas, row.examples, taken, band);
    if (const double zero = chart.x(0); zero < examples.left() || zero > examples.right())
        canvas.line({zero, band.top()}, {zero, band.bottom()}, canvas.theme().grey(0.6), 0.5);
}

} // namespace

double drawPlot(Canvas& canvas, const BarPlot& plot, double top)
{
    const double wrapAt = canvas.labelStyle(labelsOf(plot.rows), 0.38).wrapAt;
    const auto labelStyle = [&](const BarPlot::Row& row) {
        return TextStyle{.bold = row.strong, .wrapAt = wrapAt};
    };
    double labelWidth = 0;
    double leftInset = 0;
    double rightInset = 2;
    std::vector<double> values{0};
    std::vector<double> rowTops{0};
    for (const BarPlot::Row& row : plot.rows) {
        const QSizeF label = canvas.measure(row.label, labelStyle(row));
        labelWidth = std::max(labelWidth, label.width());
        rowTops.push_back(rowTops.back() +
                          std::max(label.height() + 1, (label.height() + 4) * canvas.stretch()));
        double& inset = pointsLeft(row) ? leftInset : rightInset;
        inset = std::max(inset, canvas.measure(row.value, {.size = 7.5, .bold = true}).width() + 5);
        for (const BarPlot::Segment& segment : row.segments)
            values.insert(values.end(), {segment.from, segment.to});
    }

    const double left = figureMargin + labelWidth + 5;
    top = drawLegend(canvas, plot.series, left, top, SeriesKey::Bar);
    const QRectF area(left, top, canvas.width() - figureMargin - left, rowTops.back());
    const Scale scale(plot.axis, values, ticksFitting(area.width() - leftInset - rightInset));
    ChartPanel chart(canvas, area, scale, area.left() + leftInset, area.right() - rightInset);
    for (int index = 0; index < sizeOf(plot.rows); ++index) {
        const BarPlot::Row& row = plot.rows[index];
        const QRectF band(left, top + rowTops[index], area.width(), rowTops[index + 1] - rowTops[index]);
        if (index % 2 == 0)
            canvas.fill(band, canvas.theme().band(), Canvas::Bands);
        canvas.text(row.label, {left - 5, band.center().y()}, Qt::AlignRight | Qt::AlignVCenter,
                    labelStyle(row));
        drawBar(canvas, plot, row, chart, band);
        if (plot.isWaterfall && index + 1 < sizeOf(plot.rows)) {
            const double x = chart.x(row.segments.back().to);
            canvas.line({x, band.center().y()}, {x, top + (rowTops[index + 1] + rowTops[index + 2]) / 2},
                        canvas.theme().grey(0.6), 0.4);
        }
    }
    return chart.drawAxis();
}

} // namespace ductus
