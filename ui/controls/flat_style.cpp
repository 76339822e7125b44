#include "ui/controls/flat_style.h"

#include "ui/controls/icons.h"
#include "ui/controls/theme.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QMap>
#include <QPainter>
#include <QProxyStyle>
#include <QPushButton>
#include <QStyleOption>
#include <QTabBar>
#include <QToolButton>

namespace ductus {
namespace {

constexpr const char* lookProperty = "look";

ButtonLook lookOf(const QWidget* widget)
{
    const auto* button = qobject_cast<const QPushButton*>(widget);
    if (button != nullptr && button->isDefault())
        return ButtonLook::Primary;
    return widget != nullptr ? ButtonLook(widget->property(lookProperty).toInt()) : ButtonLook::Plain;
}

Theme currentTheme()
{
    return Theme::of(QApplication::palette());
}

void drawBox(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& outline,
             double radius = controlRadius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawStroke(QPainter& painter, const QPolygonF& points, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

/// Pointing down for a positive `size`.
void drawChevron(QPainter& painter, QPointF centre, double size)
{
    drawStroke(painter,
               {centre + QPointF(-std::abs(size), -size / 2), centre + QPointF(0, size / 2),
                centre + QPointF(std::abs(size), -size / 2)},
               currentTheme().muted());
}

bool has(const QStyleOption& option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

bool isHovered(const QStyleOption& option)
{
    return has(option, QStyle::State_Enabled) && has(option, QStyle::State_MouseOver);
}

QColor outlineOf(const QStyleOption& option)
{
    return has(option, QStyle::State_HasFocus) ? currentTheme().accent()
                                               : currentTheme().grey(isHovered(option) ? 0.4 : 0.22);
}

void drawButton(const QStyleOption& option, QPainter& painter, ButtonLook look)
{
    const Theme theme = currentTheme();
    const bool isDown = has(option, QStyle::State_Sunken) || has(option, QStyle::State_On);
    const double emphasis = isDown ? 0.12 : isHovered(option) ? 0.06 : 0;
    const bool isFocused =
        has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
    const QColor ring = isFocused ? theme.accent() : QColor();
    if (look == ButtonLook::Primary && has(option, QStyle::State_Enabled))
        drawBox(painter, option.rect, Theme::blend(theme.accent(), theme.ink, 2 * emphasis),
                isFocused ? theme.ink : QColor());
    else if (look == ButtonLook::Chip || look == ButtonLook::ErrorChip)
        drawBox(painter, option.rect,
                theme.tint(look == ButtonLook::Chip ? theme.ink : theme.error(), 0.09 + emphasis), ring,
                option.rect.height() / 2.0);
    else if (has(option, QStyle::State_AutoRaise))
        drawBox(painter, option.rect, emphasis > 0 ? theme.grey(0.03 + emphasis) : QColor(), ring);
    else
        drawBox(painter, option.rect, theme.grey(emphasis), isFocused ? ring : theme.grey(0.22));
}

void drawCheckBox(const QStyleOption& option, QPainter& painter)
{
    const Theme theme = currentTheme();
    const QRectF box = QRectF(0, 0, 14, 14).translated(QRectF(option.rect).center() - QPointF(7, 7));
    if (!has(option, QStyle::State_On)) {
        drawBox(painter, box, theme.paper, theme.grey(0.5), 3);
        return;
    }
    drawBox(painter, box, has(option, QStyle::State_Enabled) ? theme.accent() : theme.grey(0.5), {}, 3);
    drawStroke(painter, QPolygonF{{3.5, 7.5}, {6, 10}, {10.5, 4.5}}.translated(box.topLeft()), theme.paper);
}

void drawTab(const QStyleOption& option, QPainter& painter)
{
    const Theme theme = currentTheme();
    if (has(option, QStyle::State_Selected))
        drawBox(painter, option.rect.adjusted(0, 1, -2, -1), theme.paper,
                has(option, QStyle::State_HasFocus) ? theme.accent() : theme.grey(0.22));
    else if (isHovered(option))
        drawBox(painter, option.rect.adjusted(0, 1, -2, -1), theme.grey(0.1), {});
}

template <typename Option>
Option withTextColour(const QStyleOption* option, const QColor& colour)
{
    Option copy = *static_cast<const Option*>(option);
    for (const auto role : {QPalette::ButtonText, QPalette::WindowText}) {
        if (has(copy, QStyle::State_Enabled))
            copy.palette.setColor(role, colour);
    }
    return copy;
}

QColor textColourOf(ButtonLook look)
{
    const Theme theme = currentTheme();
    return look == ButtonLook::Primary     ? theme.paper
           : look == ButtonLook::Link      ? theme.accent()
           : look == ButtonLook::ErrorChip ? theme.error()
                                           : theme.ink;
}

/// Fusion's layout, with flat shapes. Native styles ignore much of a palette, and style sheets freeze it.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        const bool isBare =
            element == PE_FrameStatusBarItem || element == PE_FrameTabBarBase ||
            (element == PE_FrameFocusRect && (qobject_cast<const QPushButton*>(widget) != nullptr ||
                                              qobject_cast<const QToolButton*>(widget) != nullptr ||
                                              qobject_cast<const QTabBar*>(widget) != nullptr));
        if (isBare)
            return;
        if (element == PE_PanelButtonCommand)
            drawButton(*option, *painter, lookOf(widget));
        else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0)
            drawBox(*painter, option->rect, currentTheme().paper, outlineOf(*option));
        else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
            drawCheckBox(*option, *painter);
        else if (element == PE_Frame || element == PE_FrameMenu)
            drawBox(*painter, option->rect, {}, currentTheme().grey(0.22), 0);
        else if (element == PE_PanelStatusBar)
            drawBox(*painter, option->rect.adjusted(-1, 0, 1, 1), currentTheme().paper, currentTheme().border(),
                    0);
        else if (element == PE_PanelScrollAreaCorner)
            painter->fillRect(option->rect, currentTheme().paper);
        else if (element == PE_PanelMenu)
            drawBox(*painter, option->rect, currentTheme().paper, currentTheme().grey(0.3), 0);
        else if (element == PE_FrameFocusRect)
            drawBox(*painter, option->rect, {},
                    has(*option, State_KeyboardFocusChange) ? currentTheme().accent() : QColor(), 2);
        else
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const Theme theme = currentTheme();
        const QRect& area = option->rect;
        const auto* progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        if (element == CE_PushButtonLabel) {
            const auto label = withTextColour<QStyleOptionButton>(option, textColourOf(lookOf(widget)));
            QProxyStyle::drawControl(element, &label, painter, widget);
        } else if (element == CE_TabBarTabShape) {
            drawTab(*option, *painter);
        } else if (element == CE_Header) {
            drawHeader(*static_cast<const QStyleOptionHeader*>(option), *painter);
        } else if (element == CE_HeaderEmptyArea || element == CE_MenuBarEmptyArea) {
            painter->fillRect(area, theme.paper);
            painter->fillRect(area.adjusted(0, area.height() - 1, 0, 0), theme.border());
        } else if (element == CE_MenuBarItem) {
            drawControl(CE_MenuBarEmptyArea, option, painter, widget);
            drawBox(*painter, area.adjusted(0, 1, 0, -2),
                    has(*option, State_Selected) ? theme.grey(0.1) : QColor(), {});
            QCommonStyle::drawControl(element, option, painter, widget); // NOLINT(bugprone-parent-virtual-call)
        } else if (element == CE_ProgressBarGroove) {
            drawBox(*painter, area, theme.border(), {}, 3);
        } else if (element == CE_ProgressBarContents && progress != nullptr && progress->maximum > 0) {
            const double done = double(progress->progress) / progress->maximum;
            drawBox(*painter, QRectF(area.topLeft(), QSizeF(area.width() * done, area.height())),
                    theme.accent(), {}, 3);
        } else if (element != CE_Splitter) {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        const Theme theme = currentTheme();
        const auto centreOf = [&](SubControl part) {
            return QRectF(proxy()->subControlRect(control, option, part, widget)).center();
        };
        if (control == CC_ComboBox || control == CC_SpinBox)
            drawBox(*painter, option->rect, theme.paper, outlineOf(*option));
        if (control == CC_ComboBox) {
            drawChevron(*painter, centreOf(SC_ComboBoxArrow) - QPointF(2, 0), 3.5);
        } else if (control == CC_SpinBox) {
            drawChevron(*painter, centreOf(SC_SpinBoxUp) + QPointF(-1, 1), -3);
            drawChevron(*painter, centreOf(SC_SpinBoxDown) - QPointF(1, 1), 3);
        } else if (control == CC_ToolButton) {
            drawToolButton(option, *painter, widget);
        } else if (control == CC_ScrollBar) {
            const auto* bar = static_cast<const QStyleOptionSlider*>(option);
            painter->fillRect(option->rect, widget != nullptr && widget->parentWidget() != nullptr
                                                ? groundBehind(*widget)
                                                : theme.paper);
            if (bar->maximum > bar->minimum)
                drawBox(
                    *painter,
                    proxy()->subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                    theme.grey(isHovered(*option) ? 0.5 : 0.3), {}, 3);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        const int height = option != nullptr ? option->fontMetrics.height() + 12 : 0;
        const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        if (type == CT_PushButton || type == CT_ComboBox)
            return {size.width() + 12, height};
        if (type == CT_LineEdit || type == CT_SpinBox)
            return {size.width(), height};
        if (type == CT_TabBarTab)
            return {size.width() + 2, height + 2};
        if (type == CT_HeaderSection)
            return {size.width(), std::max(size.height(), height - 2)};
        if (type == CT_ToolButton && tool != nullptr && tool->toolButtonStyle != Qt::ToolButtonIconOnly)
            size.rwidth() += tool->features.testFlag(QStyleOptionToolButton::HasMenu) ? menuArrowWidth + 6 : 6;
        return size;
    }

    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override
    {
        const QRect area = QProxyStyle::subElementRect(element, option, widget);
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        return element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0
                   ? area.adjusted(4, 0, -4, 0)
                   : area;
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override
    {
        const QRect area = QProxyStyle::subControlRect(control, option, part, widget);
        return control == CC_ComboBox && part == SC_ComboBoxEditField ? area.adjusted(4, 0, 0, 0) : area;
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        static const QMap<StandardPixmap, QString> names{{SP_MessageBoxInformation, "info_outline"},
                                                         {SP_MessageBoxQuestion, "help_outline"},
                                                         {SP_MessageBoxWarning, "warning_amber"},
                                                         {SP_MessageBoxCritical, "error_outline"},
                                                         {SP_LineEditClearButton, "close"}};
        const QIcon own = names.contains(which) ? themeIcon(names[which]) : QIcon();
        return own.isNull() ? QProxyStyle::standardIcon(which, option, widget) : own;
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        if (metric == PM_TabBarTabHSpace)
            return 14;
        return metric == PM_ScrollBarExtent ? 11 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override
    {
        if (hint == SH_EtchDisabledText || hint == SH_ComboBox_Popup ||
            hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return hint == SH_ToolTip_WakeUpDelay ? 250 : QProxyStyle::styleHint(hint, option, widget, answer);
    }

private:
    static constexpr int menuArrowWidth = 12;

    static QColor groundBehind(const QWidget& bar)
    {
        const auto* area = qobject_cast<const QAbstractScrollArea*>(bar.parentWidget()->parentWidget());
        const QWidget* behind = area != nullptr ? area->viewport() : &bar;
        return behind->palette().color(behind->backgroundRole());
    }

    void drawHeader(const QStyleOptionHeader& header, QPainter& painter) const
    {
        drawControl(CE_HeaderEmptyArea, &header, &painter, nullptr);
        painter.setPen(currentTheme().muted());
        painter.drawText(header.rect.adjusted(3, 2, -3, 0), int(header.textAlignment), header.text);
        if (header.sortIndicator != QStyleOptionHeader::None)
            drawChevron(painter, QPointF(header.rect.center().x(), header.rect.top() + 3),
                        header.sortIndicator == QStyleOptionHeader::SortUp ? 3 : -3);
    }

    void drawToolButton(const QStyleOption* option, QPainter& painter, const QWidget* widget) const
    {
        drawButton(*option, painter, lookOf(widget));
        auto label = withTextColour<QStyleOptionToolButton>(option, textColourOf(lookOf(widget)));
        if (label.features.testFlag(QStyleOptionToolButton::HasMenu) &&
            label.toolButtonStyle != Qt::ToolButtonIconOnly) {
            label.rect.adjust(0, 0, -menuArrowWidth, 0);
            drawChevron(painter, QPointF(label.rect.right() + 3, QRectF(label.rect).center().y()), 3);
        }
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon)
            label.rect.adjust(6, 0, 0, 0);
        label.state &= ~(State_Sunken | State_On);
        drawControl(CE_ToolButtonLabel, &label, &painter, widget);
    }
};

} // namespace

void setLook(QWidget* button, ButtonLook look)
{
    button->setProperty(lookProperty, int(look));
    button->update();
}

void useFlatStyle()
{
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new FlatStyle);
}

} // namespace ductus
