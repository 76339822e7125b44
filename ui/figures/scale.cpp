#include "ui/figures/scale.h"

namespace ductus {

Scale::Scale(const Axis& axis, const std::vector<double>& values, int maxTicks) : m_axis(axis)
{
    double least = undefined;
    double most = undefined;
    for (const double value : values) {
        if (std::isfinite(value)) {
            least = std::fmin(least, value);
            most = std::fmax(most, value);
        }
    }
    m_low = isDefined(axis.low) ? std::fmin(axis.low, least) : isDefined(least) ? least : 0;
    m_high = isDefined(axis.high) ? std::fmax(axis.high, most) : isDefined(most) ? most : 1;
    if (axis.scale == Axis::Log)
        fitLogarithmic(std::max(3, maxTicks));
    else
        fitLinear(std::max(3, maxTicks));
}

void Scale::fitLinear(int maxTicks)
{
    if (m_high - m_low < 1e-9)
        m_high = m_low + (m_axis.scale == Axis::Percent ? 0.01 : 1);
    // Ticks may be a little closer than planned: the next round step is at least twice as long.
    const double minStep =
        std::max((m_high - m_low) / (maxTicks - 0.7), m_axis.scale == Axis::Count ? 1.0 : 0.0);
    const double decade = std::pow(10.0, std::floor(std::log10(minStep)));
    const bool wholeRange =
        (m_axis.scale == Axis::Percent || m_axis.scale == Axis::Share) && m_high - m_low == 1;
    double step = decade;
    for (const double factor : {10.0, 5.0, wholeRange ? 2.5 : 5.0, 2.0, 1.0}) {
        if (factor * decade >= minStep * (1 - 1e-9))
            step = factor * decade;
    }

    // Closer ticks are better than an axis that is widened to reach two of them.
    while (std::floor(m_high / step + 1e-9) - std::ceil(m_low / step - 1e-9) < 1 &&
           (m_axis.scale != Axis::Count || step > 1))
        step = std::lround(step / std::pow(10.0, std::floor(std::log10(step) + 1e-9))) == 5 ? step / 2.5
                                                                                            : step / 2;
    const double shown = m_axis.scale == Axis::Percent ? 100 : 1;
    int decimals = 0;
    while (std::abs(std::remainder(step * shown * std::pow(10.0, decimals), 1.0)) > 1e-6 ||
           step * shown * std::pow(10.0, decimals) < 0.5)
        ++decimals;
    // An open end moves out to a tick if one is near.
    const double reach = std::min(step / 3, (m_high - m_low) / 10);
    if (const double tick = std::floor(m_low / step + 1e-9) * step;
        !isDefined(m_axis.low) && m_low - tick < reach)
        m_low = tick;
    if (const double tick = std::ceil(m_high / step - 1e-9) * step;
        !isDefined(m_axis.high) && tick - m_high < reach)
        m_high = tick;
    for (auto index = qint64(std::ceil(m_low / step - 1e-9)); double(index) <= m_high / step + 1e-9; ++index)
        m_ticks.push_back({double(index) * step, formatNumber(double(index) * step * shown, decimals)});
}

void Scale::fitLogarithmic(int maxTicks)
{
    m_low = std::max(m_low, 1.0) / 1.15;
    m_high = std::max(m_high, 1.0) * 1.15;
    const auto ticksAt = [&](const std::vector<double>& factors) {
        std::vector<Tick> ticks;
        for (int power = 0; std::pow(10.0, power) <= m_high; ++power) {
            for (const double factor : factors) {
                if (const double value = factor * std::pow(10.0, power); value >= m_low && value <= m_high)
                    ticks.push_back({value, formatNumber(value, 0)});
            }
        }
        return ticks;
    };
    while (ticksAt({1, 2, 5}).size() < 2) {
        m_low = std::max(m_low / 1.2, 0.9);
        m_high *= 1.2;
    }
    m_ticks = ticksAt({1, 2, 5});
    if (sizeOf(m_ticks) > maxTicks)
        m_ticks = ticksAt({1, 3});
    if (sizeOf(m_ticks) > maxTicks)
        m_ticks = ticksAt({1});
}

double Scale::share(double value) const
{
    if (m_axis.scale == Axis::Log)
        return std::log(value / m_low) / std::log(m_high / m_low);
    return (value - m_low) / (m_high - m_low);
}

QString Scale::describe(double value) const
{
    if (m_axis.scale == Axis::Percent)
        return formatPercent(value) + '%';
    return formatNumber(value, m_axis.scale == Axis::Linear || m_axis.scale == Axis::Share ? 3 : 0);
}

} // namespace ductus
