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

/// What a line may not break within: words, and intervals.
QStringList unbrokenPieces(const QString& text)
{
    static const QRegularExpression piece(R"((?:\[[^\]\p{L}]*\]|\b[npq] [=<] |[^ ])+)");
    QStringList pieces;
    for (const QRegularExpressionMatch& found : piece.globalMatch(text))
        pieces.append(found.captured());
    return pieces;
}

/// The last resort, which also serves scripts that have no spaces.
QStringList brokenAnywhere(const QString& text, const QFont& font, double width)
{
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width * unitsPerPoint);
        lines.append(text.mid(line.textStart(), line.textLength()).trimmed());
    }
    layout.endLayout();
    return lines;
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

QStringList Canvas::lines(const QString& text, TextStyle& style) const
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

    constexpr double smallestType = 6;
    const QStringList pieces = unbrokenPieces(shown);
    const double longest = widest(pieces, {.size = style.size, .bold = style.bold, .italic = style.italic});
    const double fitting = std::floor(style.size * style.wrapAt / longest * unitsPerPoint) / unitsPerPoint;
    if (fitting >= smallestType)
        style.size = std::min(style.size, fitting);

    QStringList wrapped;
    for (const QString& piece : pieces) {
        if (!wrapped.isEmpty() && lineWidth(wrapped.last() + ' ' + piece, style) <= style.wrapAt)
            wrapped.last() += ' ' + piece;
        else
            wrapped += lineWidth(piece, style) <= style.wrapAt + 0.01
                           ? QStringList{piece}
                           : brokenAnywhere(piece, fontOf(style), style.wrapAt);
    }
    return wrapped;
}

TextStyle Canvas::labelStyle(const QStringList& labels, double share, double size) const
{
    const double longest = widest(unbrokenPieces(labels.join(' ')), {.size = size, .bold = true});
    return {.size = size, .wrapAt = std::clamp(longest, share * width(), std::max(share, 0.45) * width())};
}

QSizeF Canvas::measure(const QString& text, TextStyle style) const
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

QRectF Canvas::text(const QString& text, QPointF anchor, Qt::Alignment alignment, TextStyle style)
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
    const QColor outline = theme().colour(series.ink);
    QColor fill = series.marker == Marker::Ring ? theme().paper : outline;
    fill.setAlphaF(series.marker == Marker::Ring && opacity < 1 ? 0 : float(opacity));
    m_series.addMark(centre, series.marker, diameter, outline, fill);
}

void Canvas::curve(const QList<QPointF>& points, const Series& series)
{
    // The dashes tell two curves apart in grey, as the markers do for points.
    m_series.addCurve(points, theme().colour(series.ink), series.marker == Marker::Diamond);
}

void Canvas::finish(double height)
{
    m_height = height;
    std::exchange(m_series, {}).draw(m_scene, {width(), height}, Bars, Marks);
}

void Canvas::embed(Canvas& part, QPointF corner)
{
    QList<QGraphicsItem*> items = part.m_scene.items(Qt::AscendingOrder);
    items.removeIf([](const QGraphicsItem* item) { return item->parentItem() != nullptr; });
    for (QGraphicsItem* item : items) {
        m_scene.addItem(item);
        item->setPos(item->pos() + corner * unitsPerPoint);
    }
    for (const Hotspot& spot : part.m_hotspots)
        m_hotspots.push_back({spot.area.translated(corner), spot.link, spot.detail});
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
