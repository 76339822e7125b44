#include "core/base/wording.h"
#include "ui/figures/chart_panel.h"
#include "ui/figures/plots.h"

namespace ductus {
namespace {

/// Each mark takes the lane nearest the middle where it covers no other, or else the least crowded one.
void drawStrip(Canvas& canvas, const StripPlot& plot, const StripPlot::Row& row, const ChartPanel& chart,
               const QRectF& band)
{
    const double diameter = row.marks.size() > 200 ? 2.4 : markerSize - 0.6;
    const double pitch = diameter + 0.6;
    std::vector<double> lastInLane(2 * std::max(0, int((band.height() / pitch - 2) / 2)) + 1, -pitch);
    for (const int index :
         descendingOrder(sizeOf(row.marks), [&](int mark) { return -row.marks[mark].value; })) {
        const StripPlot::Mark& mark = row.marks[index];
        const double x = chart.x(mark.value);
        auto taken = std::ranges::find_if(lastInLane, [&](double last) { return x - last >= pitch; });
        if (taken == lastInLane.end())
            taken = std::ranges::min_element(lastInLane);
        *taken = x;
        const int lane = int(taken - lastInLane.begin());
        const int fromMiddle = lane % 2 == 0 ? lane / 2 : -(lane + 1) / 2;
        const QPointF centre(x, band.center().y() + fromMiddle * pitch);
        canvas.marker(centre, plot.series[mark.series], diameter);
        canvas.hotspot({centre - QPointF(pitch, pitch) / 2, QSizeF(pitch, pitch)}, mark.link,
                       chart.scale().title() + ": " + chart.scale().describe(mark.value));
    }
}

void drawStripThreshold(Canvas& canvas, const StripPlot& plot, const QRectF& area, double x)
{
    canvas.line({x, area.top()}, {x, area.bottom()}, canvas.theme().ink, 0.8);
    const TextStyle style{.size = 7.5, .colour = canvas.theme().muted()};
    const double half = canvas.measure(plot.thresholdName, style).width() / 2;
    const double centre = std::max(area.left() + half, std::min(x, area.right() - half));
    const QRectF name =
        canvas.text(plot.thresholdName, {centre, area.top() - 3}, Qt::AlignHCenter | Qt::AlignBottom, style);
    if (!plot.isMovable || canvas.isForExport())
        return;
    canvas.marker({x, area.top() + 1}, {{}, {Ink::Strong}, Marker::Diamond}, 6);
    // Only its head is a handle, so that the marks beside the line can still be clicked.
    canvas.setSlider({QRectF(x - 6, name.top(), 12, area.top() + 5 - name.top()), area.left(), area.right(),
                      plot.axis.low, plot.axis.high});
}

} // namespace

double drawPlot(Canvas& canvas, const StripPlot& plot, double top)
{
    const TextStyle labelStyle = canvas.labelStyle(labelsOf(plot.rows), 0.25);
    const TextStyle countStyle{.size = 7, .colour = canvas.theme().muted()};
    const auto countOf = [](const StripPlot::Row& row) { return "n = " + formatCount(sizeOf(row.marks)); };
    double labelWidth = 0;
    std::vector<double> heights;
    std::vector<double> values;
    for (const StripPlot::Row& row : plot.rows) {
        std::ranges::transform(row.marks, std::back_inserter(values), &StripPlot::Mark::value);
        const QSizeF label = canvas.measure(row.label, labelStyle);
        labelWidth = std::max({labelWidth, label.width(), canvas.measure(countOf(row), countStyle).width()});
        heights.push_back(std::max(
            label.height() + 12, std::clamp(6 * std::sqrt(sizeOf(row.marks)), 26.0, 80.0) * canvas.stretch()));
    }
    const double left = figureMargin + labelWidth + 5;
    top = drawLegend(canvas, plot.series, left, top) + 12;
    const QRectF area(left, top, canvas.width() - figureMargin - left - 4,
                      std::accumulate(heights.begin(), heights.end(), 0.0));
    ChartPanel chart(canvas, area, Scale(plot.axis, values, ticksFitting(area.width())), area.left(),
                     area.right());
    for (int index = 0; index < sizeOf(plot.rows); ++index) {
        const StripPlot::Row& row = plot.rows[index];
        const QRectF band(left, top, area.width(), heights[index]);
        if (index % 2 == 0)
            canvas.fill(band, canvas.theme().band(), Canvas::Bands);
        const QRectF label = canvas.text(row.label, {left - 5, band.center().y() - 4},
                                         Qt::AlignRight | Qt::AlignVCenter, labelStyle);
        canvas.text(countOf(row), label.bottomRight(), Qt::AlignRight, countStyle);
        drawStrip(canvas, plot, row, chart, band);
        top = band.bottom();
    }
    drawStripThreshold(canvas, plot, area, std::clamp(chart.x(plot.threshold), area.left(), area.right()));
    return chart.drawAxis();
}

} // namespace ductus
