#include "ui/figures/chart_panel.h"
#include "ui/figures/plots.h"

namespace ductus {

double drawLegend(Canvas& canvas, const std::vector<Series>& series, double left, double top, SeriesKey key)
{
    const double keyWidth = key == SeriesKey::Curve ? 15 : 9;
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
        const QPointF middle = next + QPointF(0, 4.9);
        if (key == SeriesKey::Curve)
            canvas.curve({middle, middle + QPointF(keyWidth - 3, 0)}, entry);
        else if (key == SeriesKey::Bar)
            canvas.bar({middle - QPointF(0, 3), QSizeF(6, 6)}, canvas.theme().colour(entry.ink));
        else
            canvas.marker(middle + QPointF(3, 0), entry, markerSize);
        const QRectF box = canvas.text(entry.name, next + QPointF(keyWidth, 0), Qt::AlignLeft, style);
        next.setX(box.right() + 9);
        bottom = std::max(bottom, box.bottom());
    }
    return bottom > top ? bottom + 3 : top;
}

} // namespace ductus
