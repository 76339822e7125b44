#include "ui/controls/theme.h"

#include <array>

namespace ductus {

QColor Theme::colour(const Ink& meaning) const
{
    constexpr std::array<QRgb, 6> onLight{0xcc7000, 0x065c52, 0x8466bd, 0x1d3f7a, 0x6f8f1f, 0x3d4451};
    constexpr std::array<QRgb, 6> onDark{0xf5b05c, 0x2fa699, 0xb9a3e8, 0x5b8fd9, 0xb5d46a, 0x939db0};
    constexpr std::array<QRgb, 6> inGrey{0x707070, 0x141414, 0xadadad, 0x424242, 0x8a8a8a, 0x2b2b2b};
    const auto& classColours = greyOnly ? inGrey : isDark() ? onDark : onLight;
    // The user chose it for white paper.
    if (const QColor own(meaning.colour); own.isValid()) {
        const int lightness = std::min(qGray(own.rgb()), 0xad);
        return greyOnly                            ? QColor(lightness, lightness, lightness)
               : isDark() && own.lightness() < 110 ? blend(own, ink, 0.4)
                                                   : own;
    }
    switch (meaning.role) {
    case Ink::Strong:
        return ink;
    case Ink::Soft:
        return grey(0.58);
    case Ink::Accent:
        return greyOnly ? ink : QColor(classColours[0]);
    case Ink::Error:
        return error();
    case Ink::Class:
        break;
    }
    return classColours[meaning.classIndex % classColours.size()];
}

QPalette Theme::palette() const
{
    QPalette palette(paper, ground());
    palette.setColor(QPalette::Base, paper);
    palette.setColor(QPalette::AlternateBase, grey(0.03));
    palette.setColor(QPalette::ToolTipBase, grey(isDark() ? 0.1 : 0));
    palette.setColor(QPalette::Midlight, border());
    palette.setColor(QPalette::Mid, grey(0.3));
    palette.setColor(QPalette::PlaceholderText, muted());
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, grey(0.53));
    }
    palette.setColor(QPalette::Highlight, tint(accent(), isDark() ? 0.24 : 0.17));
    palette.setColor(QPalette::Link, accent());
    palette.setColor(QPalette::LinkVisited, accent());
    return palette;
}

QColor Theme::blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [&](int a, int b) { return qRound(std::lerp(a, b, std::clamp(share, 0.0, 1.0))); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace ductus
