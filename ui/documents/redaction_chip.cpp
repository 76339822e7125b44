#include "ui/documents/redaction_chip.h"

#include "ui/controls/theme.h"

#include <QPainter>
#include <QTextDocument>

namespace ductus {
namespace {

constexpr int chipLabel = QTextFormat::UserProperty;

QFont chipFont(const QTextDocument& document)
{
    QFont font = document.defaultFont();
    font.setPointSizeF(font.pointSizeF() * 0.72);
    font.setBold(true);
    return font;
}

} // namespace

QTextCharFormat RedactionChip::formatFor(QStringView tag)
{
    QTextCharFormat format;
    format.setObjectType(objectType);
    format.setProperty(chipLabel, tag.sliced(1).chopped(2).toString());
    format.setVerticalAlignment(QTextCharFormat::AlignBaseline);
    return format;
}

QSizeF RedactionChip::intrinsicSize(QTextDocument* document, int, const QTextFormat& format)
{
    return {QFontMetricsF(chipFont(*document)).horizontalAdvance(format.stringProperty(chipLabel)) + 12,
            QFontMetricsF(document->defaultFont()).height()};
}

void RedactionChip::drawObject(QPainter* painter, const QRectF& area, QTextDocument* document, int,
                               const QTextFormat& format)
{
    const Theme theme = Theme::of(QPalette());
    const QRectF chip = area.adjusted(1.5, 1.5, -1.5, -0.5);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(theme.grey(0.4));
    painter->setBrush(format.hasProperty(QTextFormat::BackgroundBrush) ? format.background() : theme.grey(0.1));
    painter->drawRoundedRect(chip, 5, 5);
    painter->setPen(theme.grey(0.8));
    painter->setFont(chipFont(*document));
    painter->drawText(chip, Qt::AlignCenter, format.stringProperty(chipLabel));
    painter->restore();
}

} // namespace ductus
