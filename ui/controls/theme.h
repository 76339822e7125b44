#pragma once

#include "core/report/blocks/figure.h"

#include <QColor>
#include <QPalette>

namespace ductus {

/// The colours of figures. Neighbouring class colours differ in lightness, so they survive grey print and
/// colour blindness.
struct Theme {
    QColor paper = Qt::white;
    QColor ink = QColor(0x1a, 0x1a, 0x1a);
    bool greyOnly = false;

    static Theme of(const QPalette& palette)
    {
        return {palette.color(QPalette::Base), palette.color(QPalette::Text)};
    }

    bool isDark() const { return paper.lightness() < ink.lightness(); }
    /// From the paper at 0 to the ink at 1.
    QColor grey(double strength) const { return blend(paper, ink, strength); }
    QColor muted() const { return grey(0.72); }
    QColor band() const { return grey(0.05); }
    QColor colour(Ink meaning) const;

    static QColor blend(const QColor& from, const QColor& to, double share);
};

} // namespace ductus
