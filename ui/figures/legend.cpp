#include "ui/figures/chart_panel.h"
#include "ui/figures/plots.h"

namespace ductus {

double drawLegend(Canvas& canvas, const std::vector<Series>& series, double left, double top)
{
    constexpr double keyWidth = 8;
    const double right = canvas.width() - figureMargin;
    QPointF next(left, top);
    double bottom = top;
    for (const Series& entry : series) {
        if (entry.name.isEmpty())
            continue;
        const TextStyle style{.colour =
                                  entry.ink.role == Ink::Class ? canvas.theme().colour(entry.ink) : QColor(),
                              .bold = entry.ink.role == Ink::Class,
                              .wrapAt = right - left - keyWidth};
        if (next.x() > left && next.x() + keyWidth + canvas.measure(entry.name, style).width() > right)
            next = {left, bottom + 1};
        canvas.marker(next + QPointF(3, 4.9), entry, markerSize);
        const QRectF box = canvas.text(entry.name, next + QPointF(keyWidth, 0), Qt::AlignLeft, style);
        next.setX(box.right() + 9);
        bottom = std::max(bottom, box.bottom());
    }
    return bottom > top ? bottom + 3 : top;
}

} // namespace ductus
