#pragma once

#include "core/report/blocks/figure.h"

namespace ductus {

/// An axis fitted to its data and its length: a range, and round ticks that have room for their labels.
class Scale {
public:
    struct Tick {
        double value = 0;
        QString label;
    };

    /// `values` may include undefined ones. `maxTicks` is at least 3.
    Scale(const Axis& axis, const std::vector<double>& values, int maxTicks);

    /// From 0 at the low end to 1 at the high end.
    double share(double value) const;
    const std::vector<Tick>& ticks() const { return m_ticks; }
    const QString& title() const { return m_axis.title; }
    /// A value as a tooltip gives it.
    QString describe(double value) const;

private:
    void fitLinear(int maxTicks);
    void fitLogarithmic(int maxTicks);

    Axis m_axis;
    double m_low = 0;
    double m_high = 1;
    std::vector<Tick> m_ticks;
};

} // namespace ductus
