#include "ui/figures/chart_panel.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>

namespace ductus {
namespace {

/// Has Qt Charts draw an axis along the bottom or the left of `area`, with ticks at these positions of the
/// canvas. The labels are left to the canvas: Qt Charts would read them as HTML, and hide those that it finds
/// crowded.
void drawAxisLine(Canvas& canvas, const QRectF& area, Qt::AlignmentFlag side, const std::vector<double>& ticks)
{
    const bool isLevel = side == Qt::AlignBottom;
    auto* axis = new QCategoryAxis;
    axis->setRange(0, isLevel ? area.width() : area.height());
    axis->setStartValue(-1);
    for (const double tick : ticks)
        axis->append(QString::number(axis->count()), isLevel ? tick - area.left() : area.bottom() - tick);
    axis->setLabelsVisible(false);
    axis->setGridLineVisible(false);
    axis->setLinePen(QPen(canvas.theme().grey(0.6), 0.5 * unitsPerPoint));
    QChart* chart = addBareChart(canvas.scene(), area, Canvas::Lines);
    chart->addAxis(axis, side);
    chart->layout()->activate();
}

} // namespace

VerticalAxis::VerticalAxis(Canvas& canvas, const QRectF& frame, const Axis& axis,
                           const std::vector<double>& values)
    : m_canvas(canvas), m_scale(axis, values, int(frame.height() / 24) + 1), m_titleLeft(frame.left())
{
    QStringList labels;
    for (const Scale::Tick& tick : m_scale.ticks())
        labels.append(tick.label);
    const double title = canvas.measure(axis.title, {.wrapAt = frame.height()}).height();
    m_area = frame.adjusted(title + canvas.widest(labels, {.size = 7.5}) + 6, 0, 0, 0);
}

void VerticalAxis::draw() const
{
    std::vector<double> ticks;
    for (const Scale::Tick& tick : m_scale.ticks())
        m_canvas.text(tick.label, {m_area.left() - 3, ticks.emplace_back(y(tick.value))},
                      Qt::AlignRight | Qt::AlignVCenter, {.size = 7.5});
    drawAxisLine(m_canvas, m_area, Qt::AlignLeft, ticks);
    m_canvas.text(m_scale.title(), {m_titleLeft, m_area.center().y()}, Qt::AlignVCenter,
                  {.wrapAt = m_area.height(), .upright = true});
}

ChartPanel::ChartPanel(Canvas& canvas, const QRectF& area, Scale horizontal, double left, double right)
    : m_canvas(canvas), m_area(area), m_scale(std::move(horizontal)), m_left(left), m_right(right)
{
}

double ChartPanel::drawAxis() const
{
    const double baseline = m_area.bottom();
    const TextStyle tickStyle{.size = 7.5};
    std::vector<double> ticks;
    double lastRight = -1;
    for (const Scale::Tick& tick : m_scale.ticks()) {
        ticks.push_back(x(tick.value));
        const double width = m_canvas.measure(tick.label, tickStyle).width();
        const double left = std::min(ticks.back() - width / 2, m_canvas.width() - width - 0.5);
        if (left > lastRight + 2)
            lastRight = m_canvas.text(tick.label, {left, baseline + 2.5}, Qt::AlignLeft, tickStyle).right();
    }
    drawAxisLine(m_canvas, m_area, Qt::AlignBottom, ticks);
    const TextStyle titleStyle{.size = m_area.width() < 70 ? 7.0 : 8.0, .wrapAt = m_area.width() + 2};
    return m_canvas.text(m_scale.title(), {m_area.center().x(), baseline + 13}, Qt::AlignHCenter, titleStyle)
        .bottom();
}

} // namespace ductus
