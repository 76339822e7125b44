#include "ui/figures/chart_panel.h"
#include "ui/figures/plots.h"

namespace ductus {
namespace {

/// `nodes` has the place of each leaf, and gets that of each branch.
void drawBranches(Canvas& canvas, const TreePlot& plot, const ChartPanel& chart, std::vector<QPointF> nodes)
{
    const QColor ink = canvas.theme().grey(0.75);
    for (const TreePlot::Branch& branch : plot.branches) {
        const double x = chart.x(branch.height);
        double top = undefined;
        double bottom = undefined;
        for (const int child : branch.children) {
            canvas.line(nodes[child], {x, nodes[child].y()}, ink, 0.7);
            top = std::fmin(top, nodes[child].y());
            bottom = std::fmax(bottom, nodes[child].y());
        }
        canvas.line({x, top - 0.35}, {x, bottom + 0.35}, ink, 0.7);
        const QPointF joint = nodes.emplace_back(x, (top + bottom) / 2);
        canvas.text(branch.label, joint + QPointF(1.5, -0.3), Qt::AlignBottom,
                    {.size = 6.5, .colour = canvas.theme().muted()});
        canvas.hotspot({joint - QPointF(3, 4), QSizeF(6, 8)}, branch.link);
    }
}

} // namespace

double drawPlot(Canvas& canvas, const TreePlot& plot, double top)
{
    constexpr double keyWidth = 9;
    const TextStyle style{.size = 7.5, .wrapAt = 0.55 * canvas.width()};
    std::vector<double> heights{0};
    for (const TreePlot::Branch& branch : plot.branches)
        heights.push_back(branch.height);
    double widest = 0;
    std::vector<double> rows{top};
    for (const TreePlot::Leaf& leaf : plot.leaves) {
        const QSizeF size = canvas.measure(leaf.label, style);
        widest = std::max(widest, size.width());
        rows.push_back(rows.back() + std::max(size.height(), 9.5 * canvas.stretch()));
    }
    const double left = figureMargin + widest + keyWidth;
    const QRectF area(QPointF(left, top), QPointF(canvas.width() - figureMargin, rows.back() + 2));
    const bool hasAxis = !plot.axis.title.isEmpty();
    ChartPanel chart(canvas, area, Scale(plot.axis, heights, ticksFitting(area.width())), left,
                     area.right() - 6);

    std::vector<QPointF> nodes;
    for (int row = 0; row < sizeOf(plot.leaves); ++row) {
        const TreePlot::Leaf& leaf = plot.leaves[row];
        const Series& series = plot.series[leaf.series];
        const QPointF tip = nodes.emplace_back(left, (rows[row] + rows[row + 1]) / 2);
        TextStyle coloured = style;
        if (series.ink.role == Ink::Class)
            coloured.colour = canvas.theme().colour(series.ink);
        const QRectF label =
            canvas.text(leaf.label, tip - QPointF(keyWidth, 0), Qt::AlignRight | Qt::AlignVCenter, coloured);
        canvas.marker(tip - QPointF(keyWidth / 2 - 1, 0), series, markerSize);
        canvas.hotspot(label.adjusted(0, 0, keyWidth, 0), leaf.link, series.name);
    }
    drawBranches(canvas, plot, chart, std::move(nodes));
    return hasAxis ? chart.drawAxis() : area.bottom();
}

} // namespace ductus
