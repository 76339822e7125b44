#include "ui/figures/lasso.h"

#include "core/base/wording.h"
#include "ui/figures/figure_view.h"
#include "ui/figures/scatter_plot.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace ductus {

Lasso::Lasso(FigureView* view) : QWidget(view), m_view(view)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    view->installEventFilter(this);
}

bool Lasso::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease) ||
        m_view->canvas() == nullptr || !std::holds_alternative<ScatterPlot>(m_view->figure().plot))
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (type == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        m_outline = {mouse->position()};
        setGeometry(m_view->rect());
        show();
    } else if (m_outline.isEmpty()) {
        return false;
    } else if (type == QEvent::MouseMove) {
        // Corners closer than this add nothing but work for each of the documents.
        if (constexpr int shortestSide = 4;
            QLineF(m_outline.back(), mouse->position()).length() >= shortestSide)
            m_outline.append(mouse->position());
        update();
    } else {
        hide();
        open(std::exchange(m_outline, {}));
    }
    return true;
}

void Lasso::open(QPolygonF outline)
{
    const auto& plot = std::get<ScatterPlot>(m_view->figure().plot);
    const QRectF bounds = outline.boundingRect();
    if (std::max(bounds.width(), bounds.height()) < QApplication::startDragDistance()) {
        const QPointF click = outline[0];
        std::vector<Canvas::Hotspot> spots = m_view->hotspots();
        std::erase_if(spots, [&](const Canvas::Hotspot& spot) { return !spot.area.contains(click); });
        if (!spots.empty()) {
            const auto distance = [&](const Canvas::Hotspot& spot) {
                return QLineF(spot.area.center(), click).length();
            };
            emit m_view->linkActivated(Link(*std::ranges::min(spots, {}, distance).link));
            return;
        }
        outline = QRectF(click - QPointF(4, 4), QSizeF(8, 8));
    }
    const double pointsPerPixel = m_view->canvas()->width() / m_view->width();
    Selection within = documentsWithin(*m_view->canvas(), plot,
                                       QTransform::fromScale(pointsPerPixel, pointsPerPixel).map(outline));
    if (within.empty())
        return;
    const Link& any = plot.clouds[0].link;
    emit m_view->linkActivated({tr("Chosen on the map"), std::move(within), any.system, any.task});
}

void Lasso::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor colour = Theme::of(palette()).accent();
    painter.setPen(QPen(colour, 1.5, Qt::DashLine));
    colour.setAlphaF(0.12F);
    painter.setBrush(colour);
    painter.drawPolygon(m_outline, Qt::WindingFill);
}

} // namespace ductus
