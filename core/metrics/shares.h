#pragma once

#include "core/metrics/estimate.h"

#include <map>

namespace ductus {

/// As an observation's group: it has none.
constexpr int alone = -1;

/// The group at `position`. With no `groups`, all stand alone.
inline int groupAt(std::span<const int> groups, int position)
{
    return groups.empty() ? alone : groups[position];
}

/// Kish's count: how many groups of equal size would tell as much as these, were each of one mind.
double effectiveGroups(std::span<const int> groups, int observations);

/// How much wider an interval must be for resting on `groups` units and not on all `observations`: the ratio of
/// Student's t at the two (Korn and Graubard 1998).
double fewGroupsFactor(double groups, int observations);

/// How many times the variance of a share is that of independent observations. `squares` sums the groups'
/// squared residuals, `independent` is what they would come to alone, and `groupSize` is that of the average
/// observation's group. With few outcomes of one kind the data cannot tell, and it tends to that size.
double designEffect(double squares, double independent, double groupSize);

/// A share of observations that come in groups, within which they may be alike.
class GroupedShare {
public:
    void add(int group, bool counts);

    int part() const { return m_all.part; }
    int whole() const { return m_all.whole; }
    int groups() const { return m_alone.whole + sizeOf(m_byGroup); }

    /// How many independent observations would tell as much.
    double effectiveSize() const;
    /// With Wilson's interval at that size.
    Estimate estimate() const;

private:
    struct Count {
        int part = 0;
        int whole = 0;
    };

    Count m_all;
    Count m_alone;
    std::map<int, Count> m_byGroup;
};

} // namespace ductus
