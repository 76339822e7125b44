#include "ui/documents/excerpt_delegate.h"

#include "ui/controls/theme.h"

#include <QPainter>

#include <algorithm>

namespace ductus {
namespace {

/// From the right, in at most half of `line`. Returns what is left of it.
QRect drawTagChips(QPainter& painter, QRect line, const QStringList& tags, const Theme& theme)
{
    const int leftmost = line.center().x();
    for (const QString& tag : tags) {
        const int width = painter.fontMetrics().horizontalAdvance(tag) + 14;
        const QRect chip(std::max(leftmost, line.right() - width), line.top(),
                         std::min(width, line.right() - leftmost), line.height());
        if (chip.width() < 24)
            break;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.grey(0.12));
        painter.drawRoundedRect(chip, chip.height() / 2.0, chip.height() / 2.0);
        painter.setPen(theme.ink);
        painter.drawText(chip, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(tag, Qt::ElideRight, chip.width() - 10));
        line.setRight(chip.left() - 4);
    }
    return line;
}

void drawExcerpt(QPainter& painter, const QRect& line, const QModelIndex& index, const Theme& theme)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QString text = metrics.elidedText(index.data().toString(), Qt::ElideRight, line.width());
    if (const QPoint match = index.data(DocumentModel::matchRole).toPoint(); match.y() > match.x()) {
        const int from = metrics.horizontalAdvance(text.left(match.x()));
        const int to = metrics.horizontalAdvance(text.left(match.y()));
        painter.fillRect(line.left() + from, line.center().y() - metrics.height() / 2 + 1, to - from,
                         metrics.height(), theme.tint(theme.colour({Ink::Accent}), 0.35));
    }
    painter.setPen(theme.ink);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, text);
}

} // namespace

ExcerptDelegate::ExcerptDelegate(const DocumentModel& model, bool isCompact, QObject* parent)
    : QStyledItemDelegate(parent), m_model(model), m_isCompact(isCompact)
{
}

void ExcerptDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const Theme theme = Theme::of(option.palette);
    const bool isChosen = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(isChosen && m_isCompact && option.state.testFlag(QStyle::State_HasFocus)
                        ? QPen(theme.accent())
                        : QPen(Qt::NoPen));
    painter->setBrush(isChosen ? option.palette.highlight() : QBrush());
    const double radius = m_isCompact ? controlRadius : 0;
    painter->drawRoundedRect(QRectF(option.rect).adjusted(radius / 10, radius / 10, -radius / 10, -radius / 10),
                             radius, radius);
    QRect line = option.rect.adjusted(6, 0, -6, 0);

    if (m_isCompact) {
        QStringList facts;
        QStringList tags;
        for (int column = 0; column < index.column(); ++column) {
            const DocumentColumn& each = m_model.columns()[column];
            const QString cell = index.siblingAtColumn(column).data().toString();
            if (each.holdsTags)
                tags = cell.split(", ", Qt::SkipEmptyParts);
            else if (cell != u"–")
                facts.append(each.phrase.isEmpty() ? cell : each.phrase.arg(cell));
        }
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * type_scale::small);
        painter->setFont(small);
        painter->setPen(theme.muted());
        painter->drawText(line.adjusted(0, line.height() / 2, 0, -2), Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(facts.join(" · "), Qt::ElideRight, line.width()));
        line = drawTagChips(*painter, line.adjusted(0, 3, 0, -line.height() / 2), tags, theme);
    }
    painter->setFont(option.font);
    drawExcerpt(*painter, line, index, theme);
    painter->restore();
}

} // namespace ductus
