#include "ui/figures/canvas.h"

#include "core/paper/transliteration.h"

#include <QGraphicsItem>
#include <QGraphicsPathItem>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

namespace ductus {
namespace {

constexpr double leading = 1.2;

/// How far before its anchor a length begins.
double alignedOffset(double length, Qt::Alignment alignment, Qt::AlignmentFlag centre, Qt::AlignmentFlag end)
{
    return alignment.testFlag(centre) ? length / 2 : alignment.testFlag(end) ? length : 0;
}

QPainterPath markerShape(Marker marker, double radius)
{
    QPainterPath path;
    if (marker == Marker::Diamond)
        path.addPolygon(
            QList<QPointF>{{0, -1.2 * radius}, {1.2 * radius, 0}, {0, 1.2 * radius}, {-1.2 * radius, 0}});
    else if (marker == Marker::Triangle)
        path.addPolygon(QList<QPointF>{{0, -radius}, {radius, radius}, {-radius, radius}});
    else if (marker == Marker::Square)
        path.addRect(-0.9 * radius, -0.9 * radius, 1.8 * radius, 1.8 * radius);
    else
        path.addEllipse({}, radius, radius);
    path.closeSubpath();
    return path;
}

} // namespace

Canvas::Canvas(const CanvasSettings& settings) : m_settings(settings)
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
}

QFont Canvas::fontOf(const TextStyle& style) const
{
    QFont font(QStringList{m_settings.serif ? "Liberation Serif" : "Lato", "Noto Color Emoji"});
    font.setStyleHint(m_settings.serif ? QFont::Serif : QFont::SansSerif);
    font.setPixelSize(qRound(style.size * unitsPerPoint));
    font.setBold(style.bold);
    font.setItalic(style.italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double Canvas::lineWidth(const QString& line, const TextStyle& style) const
{
    return QFontMetricsF(fontOf(style)).horizontalAdvance(line) / unitsPerPoint;
}

QStringList Canvas::lines(const QString& text, const TextStyle& style) const
{
    const auto hasGlyph = [&](char32_t code) { return QFontMetricsF(fontOf(style)).inFontUcs4(code); };
    // XML has no way to hold these, and no font draws them.
    static const QRegularExpression controls(R"([\p{Cc}\x{FFFE}\x{FFFF}])");
    const QString printable = QString(text).replace(controls, " ");
    const QString shown = (m_settings.forExport ? transliterated(printable, hasGlyph) : printable).simplified();
    if (shown.isEmpty())
        return {};
    if (style.wrapAt <= 0 || lineWidth(shown, style) <= style.wrapAt + 0.01)
        return {shown};

    QTextLayout layout(shown, fontOf(style));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList wrapped;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(style.wrapAt * unitsPerPoint);
        wrapped.append(shown.mid(line.textStart(), line.textLength()).trimmed());
    }
    layout.endLayout();
    return wrapped;
}

QSizeF Canvas::measure(const QString& text, const TextStyle& style) const
{
    QSizeF size(0, 0);
    for (const QString& line : lines(text, style))
        size = {std::max(size.width(), lineWidth(line, style)), size.height() + style.size * leading};
    return style.upright ? size.transposed() : size;
}

double Canvas::widest(const QStringList& texts, const TextStyle& style) const
{
    double width = 0;
    for (const QString& text : texts)
        width = std::max(width, measure(text, style).width());
    return width;
}

QRectF Canvas::text(const QString& text, QPointF anchor, Qt::Alignment alignment, const TextStyle& style)
{
    const QSizeF size = measure(text, style);
    const QRectF box(anchor -
                         QPointF(alignedOffset(size.width(), alignment, Qt::AlignHCenter, Qt::AlignRight),
                                 alignedOffset(size.height(), alignment, Qt::AlignVCenter, Qt::AlignBottom)),
                     size);
    double across = 0;
    for (const QString& line : lines(text, style)) {
        QGraphicsSimpleTextItem* item = m_scene.addSimpleText(line, fontOf(style));
        item->setBrush(style.colour.isValid() ? style.colour : theme().ink);
        item->setZValue(Labels);
        const double length = lineWidth(line, style);
        const double inset = (style.size * leading - item->boundingRect().height() / unitsPerPoint) / 2;
        QPointF corner(box.left() +
                           alignedOffset(size.width() - length, alignment, Qt::AlignHCenter, Qt::AlignRight),
                       box.top() + across + inset);
        if (style.upright) {
            item->setRotation(-90);
            corner = {box.left() + across + inset,
                      box.top() + length +
                          alignedOffset(size.height() - length, alignment, Qt::AlignVCenter, Qt::AlignBottom)};
        }
        item->setPos(corner * unitsPerPoint);
        across += style.size * leading;
    }
    return box;
}

void Canvas::line(QPointF from, QPointF to, const QColor& colour, double thickness, Qt::PenStyle pattern)
{
    const QPen pen(colour, thickness * unitsPerPoint, pattern, Qt::FlatCap);
    m_scene.addLine({from * unitsPerPoint, to * unitsPerPoint}, pen)->setZValue(Lines);
}

void Canvas::fill(const QRectF& area, const QColor& colour, Layer layer, double radius)
{
    QPainterPath path;
    path.addRoundedRect(toScene(area.normalized()), radius * unitsPerPoint, radius * unitsPerPoint);
    m_scene.addPath(path, Qt::NoPen, colour)->setZValue(layer);
}

void Canvas::marker(QPointF centre, const Series& series, double diameter, double opacity)
{
    QColor colour = theme().colour(series.ink);
    const QPainterPath shape = markerShape(series.marker, diameter * unitsPerPoint / 2);
    const QPen outline(colour, 0.8 * unitsPerPoint);
    colour.setAlphaF(float(opacity));
    QGraphicsItem* item = series.marker == Marker::Ring
                              ? m_scene.addPath(shape, outline, opacity < 1 ? QBrush() : QBrush(theme().paper))
                              : m_scene.addPath(shape, Qt::NoPen, colour);
    item->setPos(centre * unitsPerPoint);
    item->setZValue(Marks);
}

void Canvas::hotspot(const QRectF& area, const Link& link, const QString& detail)
{
    if (link.isSet())
        m_hotspots.push_back({area.normalized(), &link, detail});
}

void Canvas::render(QPainter& painter, const QRectF& target, const QRectF& source)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(target, theme().paper);
    m_scene.render(&painter, target, toScene(source), Qt::IgnoreAspectRatio);
}

} // namespace ductus
