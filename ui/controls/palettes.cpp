#include "ui/controls/palettes.h"

#include "ui/controls/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace ductus {
namespace {

void outlineIfDark(const QStyleOption& control, QPainter& painter, double strength)
{
    const Theme theme = Theme::of(QPalette());
    if (!theme.isDark())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(control.state.testFlag(QStyle::State_HasFocus) ? QPalette().link().color()
                                                                  : theme.grey(strength));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(control.rect).adjusted(0.5, 0.5, -0.5, -0.5), 1.5, 1.5);
    painter.restore();
}

/// Fusion outlines a control in a darker shade of the window, which on a dark page cannot be seen.
class OutlinedFusion : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox)
            outlineIfDark(*option, *painter, 0.5);
        else if (element == PE_FrameLineEdit || element == PE_Frame || element == PE_PanelMenu)
            outlineIfDark(*option, *painter, 0.3);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control == CC_SpinBox)
            outlineIfDark(*option, *painter, 0.3);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override
    {
        return hint == SH_EtchDisabledText ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
    }
};

QPalette paletteFrom(const Theme& theme, const QColor& highlight, const QColor& link)
{
    const bool dark = theme.isDark();
    QPalette palette(theme.grey(dark ? 0.15 : 0.07), theme.grey(0.07));
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::AlternateBase, theme.grey(0.035));
    palette.setColor(QPalette::ToolTipBase, theme.grey(dark ? 0.15 : 0.02));
    palette.setColor(QPalette::Midlight, theme.grey(0.22));
    palette.setColor(QPalette::Mid, theme.grey(0.32));
    palette.setColor(QPalette::PlaceholderText, theme.grey(0.62));
    for (const auto role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.grey(0.56));
    }
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::Disabled, QPalette::Highlight, theme.grey(0.4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, link);
    palette.setColor(QPalette::LinkVisited, link);
    return palette;
}

} // namespace

QPalette lightPalette()
{
    return paletteFrom({}, QColor(0x2874ac), QColor(0x1a5c96));
}

QPalette darkPalette()
{
    return paletteFrom({QColor(0x1e2023), QColor(0xe8e8e6)}, QColor(0x3175ad), QColor(0x82bdf0));
}

void useFusion()
{
    if (dynamic_cast<OutlinedFusion*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new OutlinedFusion);
}

} // namespace ductus
