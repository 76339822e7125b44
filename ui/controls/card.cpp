#include "ui/controls/card.h"

#include "ui/controls/appearance.h"
#include "ui/controls/icons.h"
#include "ui/controls/theme.h"

#include <QGridLayout>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace ductus {

Card::Card(QLayout* content)
{
    setBackgroundRole(QPalette::Base);
    setContentsMargins(cardPadding, cardPadding - 4, cardPadding, cardPadding - 4);
    if (content != nullptr)
        setLayout(content);
}

void Card::paintEvent(QPaintEvent*)
{
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border());
    painter.setBrush(theme.paper);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), cardRadius, cardRadius);
}

void Bar::paintEvent(QPaintEvent*)
{
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.border());
    painter.fillRect(rect().adjusted(int(m_ruled == Qt::LeftEdge), int(m_ruled == Qt::TopEdge), 0,
                                     -int(m_ruled == Qt::BottomEdge)),
                     theme.paper);
}

Abreast::Abreast(QList<QWidget*> widgets, int narrowest) : m_widgets(std::move(widgets)), m_narrowest(narrowest)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(cardGap);
    // Its width decides how many go abreast, and not the reverse.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QWidget* widget : m_widgets)
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    arrange(int(m_widgets.size()));
}

void Abreast::setStacked(bool stacked)
{
    m_isStacked = stacked;
    resizeEvent(nullptr);
}

void Abreast::resizeEvent(QResizeEvent*)
{
    const auto count = int(m_widgets.size());
    const int fitting =
        m_isStacked ? 1 : std::max(1, (width() + cardGap) / (forTextSize(m_narrowest) + cardGap));
    const int rows = (count + fitting - 1) / fitting;
    arrange((count + rows - 1) / rows);
}

void Abreast::arrange(int columns)
{
    if (std::exchange(m_columns, columns) == columns)
        return;
    auto* grid = static_cast<QGridLayout*>(layout());
    for (int index = 0; index < m_widgets.size(); ++index) {
        grid->removeWidget(m_widgets[index]);
        grid->addWidget(m_widgets[index], index / columns, index % columns);
        grid->setColumnStretch(index, int(index < columns));
    }
}

IconLabel::IconLabel(QString name, bool isWarning) : m_name(std::move(name)), m_isWarning(isWarning)
{
    const auto fit = [this] { setFixedSize(forTextSize(18), forTextSize(18)); };
    fit();
    onLookChange(this, fit);
}

void IconLabel::paintEvent(QPaintEvent*)
{
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    drawIcon(painter, rect(), m_name, m_isWarning ? theme.warning() : theme.accent());
}

} // namespace ductus
