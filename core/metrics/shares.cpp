#include "core/metrics/shares.h"

#include <boost/math/distributions/students_t.hpp>

namespace ductus {

double effectiveGroups(std::span<const int> groups, int observations)
{
    std::map<int, double> sizes;
    double squares = observations;
    for (const int group : groups)
        squares += group == alone ? 0 : 2 * sizes[group]++;
    return ratio(double(observations) * observations, squares);
}

double fewGroupsFactor(double groups, int observations)
{
    const auto t = [](double units) {
        using Quickly = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
        return quantile(boost::math::students_t_distribution<double, Quickly>(std::max(1.0, units - 1)), 0.975);
    };
    return groups >= observations ? 1 : t(groups) / t(observations);
}

double designEffect(double squares, double independent, double groupSize)
{
    return std::max(1.0, (squares + groupSize) / (independent + 1));
}

void GroupedShare::add(int group, bool counts)
{
    for (Count* count : {&m_all, group == alone ? &m_alone : &m_byGroup[group]}) {
        count->part += int(counts);
        ++count->whole;
    }
}

double GroupedShare::effectiveSize() const
{
    if (groups() == whole() || groups() == 1)
        return groups();
    const double size = whole();
    const double share = part() / size;
    // A group pulls the share towards itself, which makes its residual too small (Bell and McCaffrey 2002).
    const auto squaredResidual = [&](Count count) {
        return std::pow(count.part - share * count.whole, 2) / (1 - count.whole / size);
    };
    double squares =
        m_alone.part * squaredResidual({1, 1}) + (m_alone.whole - m_alone.part) * squaredResidual({0, 1});
    double squaredSizes = m_alone.whole;
    for (const auto& [group, count] : m_byGroup) {
        squares += squaredResidual(count);
        squaredSizes += double(count.whole) * count.whole;
    }
    const double fewest = size * size / squaredSizes;
    const double effect = designEffect(squares, size * share * (1 - share), squaredSizes / size) *
                          std::pow(fewGroupsFactor(fewest, whole()), 2);
    return std::max(fewest, size / effect);
}

Estimate GroupedShare::estimate() const
{
    if (groups() == whole())
        return wilson(part(), whole());
    const double size = effectiveSize();
    Estimate estimate = wilson(ratio(part(), whole()) * size, size);
    estimate.value = ratio(part(), whole());
    return estimate;
}

} // namespace ductus
