#pragma once

#include "core/base/numbers.h"

namespace ductus {

/// Items 0..count-1 in sets that can be joined. A set goes by its first item.
class DisjointSets {
public:
    explicit DisjointSets(int count) : m_parents(indices(count)), m_sizes(count, 1) {}

    int setOf(int item)
    {
        while (m_parents[item] != item)
            item = m_parents[item] = m_parents[m_parents[item]];
        return item;
    }

    int sizeOfSet(int item) { return m_sizes[setOf(item)]; }

    void join(int one, int other)
    {
        const auto [first, second] = std::minmax({setOf(one), setOf(other)});
        if (first != second) {
            m_parents[second] = first;
            m_sizes[first] += m_sizes[second];
        }
    }

    void join(const std::vector<int>& items)
    {
        for (const int item : items)
            join(items[0], item);
    }

    /// The set of each item.
    std::vector<int> sets()
    {
        for (int item = 0; item < sizeOf(m_parents); ++item)
            m_parents[item] = setOf(item);
        return m_parents;
    }

private:
    std::vector<int> m_parents;
    std::vector<int> m_sizes;
};

} // namespace ductus
