#include "ui/figures/figure_view.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"
#include "ui/figures/drawing.h"
#include "ui/figures/lasso.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <span>

namespace ductus {

FigureView::FigureView(Figure figure)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(200);
    new Lasso(this);
    m_resizing.setSingleShot(true);
    connect(&m_resizing, &QTimer::timeout, this, &FigureView::layOut);
    setFigure(std::move(figure));
}

void FigureView::setFigure(Figure figure)
{
    m_canvas.reset();
    m_hovered = m_current = none;
    m_figure = std::make_unique<const Figure>(std::move(figure));
    setObjectName(m_figure->id);
    setAccessibleName(m_figure->title);
    setAccessibleDescription(m_figure->subtitle);
    if (isVisible())
        layOut();
}

void FigureView::setRoom(int room)
{
    if (std::exchange(m_room, room) != room && m_canvas)
        m_resizing.start(0);
}

QString FigureView::classAt(QPointF position) const
{
    for (const Canvas::Name& name : m_canvas ? std::span(m_canvas->names()) : std::span<const Canvas::Name>()) {
        if (name.area.contains(position / pixelsPerPoint()) && m_classes.contains(name.text))
            return name.text;
    }
    return {};
}

double FigureView::pixelsPerPoint() const
{
    // Its text follows the window's, for as long as that leaves the plot room.
    constexpr double narrowestPoints = 180;
    return std::min(fontInfo().pixelSize() / 8.4, width() / narrowestPoints);
}

void FigureView::layOut()
{
    m_canvas = drawFigure(*m_figure, {.width = width() / pixelsPerPoint(),
                                      .theme = Theme::of(palette()),
                                      .room = m_room / pixelsPerPoint()});
    m_picture = {};
    m_hovered = none;
    if (m_current >= sizeOf(m_canvas->hotspots()))
        m_current = none;
    setFixedHeight(qCeil(m_canvas->height() * pixelsPerPoint()));
    emit heightChanged();
    update();
}

QRectF FigureView::areaOf(int hotspot) const
{
    const QRectF& area = m_canvas->hotspots()[hotspot].area;
    return {area.topLeft() * pixelsPerPoint(), area.size() * pixelsPerPoint()};
}

std::vector<Canvas::Hotspot> FigureView::hotspots() const
{
    std::vector<Canvas::Hotspot> all = m_canvas ? m_canvas->hotspots() : std::vector<Canvas::Hotspot>();
    for (int index = 0; index < sizeOf(all); ++index)
        all[index].area = areaOf(index);
    return all;
}

int FigureView::hotspotAt(QPointF position) const
{
    const auto distance = [&](int hotspot) { return QLineF(areaOf(hotspot).center(), position).length(); };
    int nearest = none;
    for (int index = 0; m_canvas && index < sizeOf(m_canvas->hotspots()); ++index) {
        if (areaOf(index).contains(position) && (nearest == none || distance(index) < distance(nearest)))
            nearest = index;
    }
    return nearest;
}

int FigureView::hotspotTowards(QPointF direction) const
{
    if (m_current == none)
        return 0;
    int best = m_current;
    double bestCost = std::numeric_limits<double>::infinity();
    for (int index = 0; index < sizeOf(m_canvas->hotspots()); ++index) {
        const QPointF step = areaOf(index).center() - areaOf(m_current).center();
        const double ahead = QPointF::dotProduct(step, direction);
        const double cost = ahead + 2 * (step - ahead * direction).manhattanLength();
        if (ahead > 0.01 && cost < bestCost) {
            best = index;
            bestCost = cost;
        }
    }
    return best;
}

QString FigureView::describeHotspot(int hotspot) const
{
    const Canvas::Hotspot& spot = m_canvas->hotspots()[hotspot];
    QStringList lines{spot.link->caption, spot.detail, countedDocuments(sizeOf(spot.link->documents))};
    lines.removeAll(QString());
    return tooltipText(lines.join('\n'));
}

void FigureView::activate(int hotspot)
{
    m_current = hotspot;
    update();
    // A copy, since a receiver may replace the figure.
    emit linkActivated(Link(*m_canvas->hotspots()[hotspot].link));
}

bool FigureView::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const int hotspot = hotspotAt(help->pos());
        const QString label = classAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           hotspot != none   ? describeHotspot(hotspot)
                           : label.isEmpty() ? label
                                             : tooltipText(tr("All about %1").arg(label)),
                           this);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        m_hovered = none;
        update();
    }
    if (m_canvas && (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange))
        m_resizing.start(0);
    if (event->type() == QEvent::Show && !m_canvas)
        layOut();
    return QWidget::event(event);
}

void FigureView::resizeEvent(QResizeEvent* event)
{
    if (m_canvas && event->size().width() != event->oldSize().width())
        m_resizing.start(0);
}

void FigureView::paintEvent(QPaintEvent*)
{
    if (!m_canvas)
        return;
    const QRectF page(0, 0, m_canvas->width(), m_canvas->height());
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap((page.size() * pixelsPerPoint() * devicePixelRatio()).toSize());
        QPainter picturePainter(&m_picture);
        m_canvas->render(picturePainter, m_picture.rect(), page);
        picturePainter.end();
        m_picture.setDevicePixelRatio(devicePixelRatio());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [hotspot, thickness] :
         {std::pair(m_hovered, 1.0), std::pair(hasFocus() ? m_current : none, 2.0)}) {
        painter.setPen(QPen(palette().color(QPalette::Text), thickness));
        if (hotspot != none)
            painter.drawRoundedRect(areaOf(hotspot).adjusted(-1, -1, 1, 1), 2, 2);
    }
    if (hasFocus() && m_current == none)
        painter.fillRect(0, 4, 2, fontMetrics().height(), palette().link());
}

void FigureView::mouseMoveEvent(QMouseEvent* event)
{
    const bool onSlider = m_sliding || sliderHandle().contains(event->position());
    const int hotspot = onSlider ? none : hotspotAt(event->position());
    setCursor(onSlider                                                  ? Qt::SplitHCursor
              : hotspot == none && classAt(event->position()).isEmpty() ? Qt::ArrowCursor
                                                                        : Qt::PointingHandCursor);
    if (std::exchange(m_hovered, hotspot) != hotspot)
        update();
    if (m_sliding && m_canvas)
        emit slid(m_canvas->slider().valueAt(event->position().x() / pixelsPerPoint()));
}

QRectF FigureView::sliderHandle() const
{
    return m_canvas
               ? QTransform::fromScale(pixelsPerPoint(), pixelsPerPoint()).mapRect(m_canvas->slider().handle)
               : QRectF();
}

void FigureView::mouseReleaseEvent(QMouseEvent*)
{
    m_sliding = false;
}

void FigureView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_sliding = sliderHandle().contains(event->position());
    if (const int hotspot = hotspotAt(event->position()); hotspot != none && !m_sliding)
        activate(hotspot);
    else if (const QString label = classAt(event->position()); !label.isEmpty())
        emit classActivated(label);
}

void FigureView::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const bool opens =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (!m_canvas || m_canvas->hotspots().empty() || (!opens && !directions.contains(event->key()))) {
        QWidget::keyPressEvent(event);
    } else if (opens) {
        activate(std::max(0, m_current));
    } else {
        m_current = hotspotTowards(directions[event->key()]);
        QToolTip::showText(mapToGlobal(areaOf(m_current).bottomRight().toPoint()), describeHotspot(m_current),
                           this);
        update();
    }
}

} // namespace ductus
