#include "ui/pages/paper/print_preview.h"

#include "ui/figures/drawing.h"
#include "ui/pages/paper/printed_table.h"
#include "ui/pages/paper/report_export.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace ductus {

PrintPreview::PrintPreview(Exhibit exhibit, const PaperStyle& style)
    : m_exhibit(std::move(exhibit)),
      m_canvas(std::holds_alternative<Table>(m_exhibit.block)
                   ? drawTableForPrint(m_exhibit, style)
                   : drawForPrint(std::get<Figure>(m_exhibit.block), printSizeOf(style)))
{
    // Projectors and remote screens report sizes that cannot be.
    const double reported = screen()->physicalDotsPerInch();
    const double dotsPerInch = reported > 60 && reported < 300 ? reported : 96;
    setFixedSize((m_canvas->printedSize() * dotsPerInch / 72).toSize());
    setMouseTracking(true);
}

QSizeF PrintPreview::centimetres() const
{
    return m_canvas->printedSize() / pointsPerCentimetre;
}

void PrintPreview::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    m_canvas->render(painter, rect(), {0, 0, m_canvas->width(), m_canvas->height()});
}

const Link* PrintPreview::linkAt(QPointF position) const
{
    const Link* topmost = nullptr;
    for (const Canvas::Hotspot& hotspot : m_canvas->hotspots()) {
        if (hotspot.area.contains(position * m_canvas->width() / width()))
            topmost = hotspot.link;
    }
    return topmost;
}

void PrintPreview::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(linkAt(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void PrintPreview::mouseReleaseEvent(QMouseEvent* event)
{
    if (const Link* link = linkAt(event->position()); link != nullptr && event->button() == Qt::LeftButton)
        emit linkActivated(*link);
}

} // namespace ductus
