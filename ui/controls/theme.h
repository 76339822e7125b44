#pragma once

#include "core/report/blocks/figure.h"

#include <QColor>
#include <QPalette>

namespace ductus {

/// Sizes of type, as multiples of the application's.
namespace type_scale {
constexpr double small = 0.9;
constexpr double heading = 1.1;
constexpr double headline = 1.55;
constexpr double number = 2;
} // namespace type_scale

// Lengths in pixels.
constexpr int pageMargin = 20;
constexpr int cardPadding = 14;
constexpr int cardGap = 12;
constexpr double cardRadius = 8;
constexpr double controlRadius = 5;

/// Every colour of the window and of figures, derived from a paper and an ink. Neighbouring class colours
/// differ in lightness, so they survive grey print and colour blindness.
struct Theme {
    QColor paper = Qt::white;
    QColor ink = QColor(0x1a, 0x1a, 0x1a);
    bool greyOnly = false;

    static Theme light() { return {Qt::white, QColor(0x16211f)}; }
    static Theme dark() { return {QColor(0x1d2423), QColor(0xe7ecea)}; }
    static Theme of(const QPalette& palette)
    {
        return {palette.color(QPalette::Active, QPalette::Base),
                palette.color(QPalette::Active, QPalette::Text)};
    }

    bool isDark() const { return paper.lightness() < ink.lightness(); }
    /// From the paper at 0 to the ink at 1.
    QColor grey(double strength) const { return blend(paper, ink, strength); }
    /// From the paper at 0 to `colour` at 1.
    QColor tint(const QColor& colour, double strength) const { return blend(paper, colour, strength); }
    QColor muted() const { return grey(0.7); }
    QColor band() const { return grey(0.05); }
    QColor border() const { return grey(0.13); }
    /// What cards lie on.
    QColor ground() const { return isDark() ? paper.darker(135) : grey(0.05); }
    QColor accent() const { return isDark() ? 0x5cc7b4 : 0x0b6b5d; }
    QColor warning() const { return isDark() ? 0xf5b05c : 0xa85a00; }
    QColor error() const { return greyOnly ? ink : QColor(isDark() ? 0xf2808f : 0xb0283a); }
    /// Of right answers in a matrix.
    QColor slate() const { return greyOnly ? ink : QColor(isDark() ? 0xc3cedb : 0x36424f); }
    QColor colour(const Ink& meaning) const;
    /// The sidebar is dark in both themes.
    Theme sidebar() const { return {QColor(isDark() ? 0x0c1715 : 0x0f2b26), QColor(0xf2f7f6)}; }
    QPalette palette() const;

    static QColor blend(const QColor& from, const QColor& to, double share);
};

} // namespace ductus
