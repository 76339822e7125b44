#include "ui/pages/paper/print_preview.h"

#include "core/base/wording.h"
#include "ui/controls/masking.h"
#include "ui/figures/drawing.h"
#include "ui/figures/export.h"
#include "ui/pages/paper/printed_table.h"
#include "ui/pages/paper/report_export.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace ductus {
namespace {

/// A copy to draw, with no more than `mostRows` of a table.
Exhibit previewed(const Exhibit& exhibit, const PaperStyle& style, int mostRows)
{
    Exhibit shown{exhibit.pin, exhibit.isFigure() ? printedFigure(exhibit, style) : exhibit.block,
                  exhibit.caption, exhibit.title, exhibit.note};
    if (auto* table = std::get_if<Table>(&shown.block); table != nullptr && sizeOf(table->rows) > mostRows) {
        table->note.prepend(
            tr("[The preview ends here; the export has all %1 rows.] ").arg(formatCount(sizeOf(table->rows))));
        table->rows.resize(mostRows);
    }
    return shown;
}

std::unique_ptr<Canvas> drawPreviewed(const Exhibit& shown, const PaperStyle& style)
{
    return shown.isFigure() ? drawForPrint(std::get<Figure>(shown.block), printSizeOf(shown, style))
                            : drawTableForPrint(shown, style);
}

} // namespace

PrintPreview::PrintPreview(const Exhibit& exhibit, const PaperStyle& style, const QString& number)
    : m_exhibit(previewed(exhibit, style, 60))
{
    constexpr double margin = 14;
    m_exhibit.block = forExport(std::move(m_exhibit.block));
    const std::unique_ptr<Canvas> part = drawPreviewed(m_exhibit, style);
    m_centimetres = part->printedSize() / pointsPerCentimetre;

    CanvasSettings settings = part->settings();
    settings.width += 2 * margin;
    settings.serif = true;
    m_canvas = std::make_unique<Canvas>(settings);
    const QString own =
        exhibit.pin.isLatex ? QString(exhibit.caption + ' ' + captionNote(exhibit)) : printedCaption(exhibit);
    const auto caption = [&](double top) {
        const QString words = exhibit.pin.isNumber() ? '\\' + exhibit.name() : number;
        return m_canvas
            ->text(words + ": " + exportMask()(own), {margin, top}, Qt::AlignLeft,
                   {.size = 9, .wrapAt = part->width()})
            .bottom();
    };
    const double top = exhibit.isFigure() ? margin : caption(margin) + 4;
    m_canvas->embed(*part, {margin, top});
    m_canvas->finish((exhibit.isFigure() ? caption(top + part->height() + 6) : top + part->height()) + margin);
    setMouseTracking(true);
}

QSizeF PrintPreview::trueSize() const
{
    // Projectors and remote screens report sizes that cannot be.
    const double reported = screen()->physicalDotsPerInch();
    return m_canvas->printedSize() * (reported > 60 && reported < 300 ? reported : 96) / 72;
}

void PrintPreview::setZoom(double zoom)
{
    setFixedSize((trueSize() * zoom).toSize());
}

double PrintPreview::zoomToFit(QSize room) const
{
    const double across = room.width() / trueSize().width();
    // A tall one scrolls before it gets smaller than it is printed.
    return std::min({across, 2.2, std::max(1.0, room.height() / trueSize().height())});
}

void PrintPreview::paintEvent(QPaintEvent* event)
{
    const double scale = m_canvas->width() / width();
    const QRectF area = event->rect();
    QPainter painter(this);
    m_canvas->render(painter, area, {area.topLeft() * scale, area.size() * scale});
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

QImage thumbnailOf(const Exhibit& exhibit, const PaperStyle& style, int width)
{
    const Exhibit shown = previewed(exhibit, style, 8);
    const std::unique_ptr<Canvas> canvas = drawPreviewed(shown, style);
    return toImage(*canvas, 72 * width / canvas->printedSize().width());
}

} // namespace ductus
