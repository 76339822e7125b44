#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

namespace ductus {

/// An undefined score: null in JSON, a dash on screen.
constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

inline bool isDefined(double value)
{
    return !std::isnan(value);
}

inline double ratio(double part, double whole)
{
    return whole == 0 ? undefined : part / whole;
}

/// The size of a container, as the int that indices are throughout.
template <typename Container>
int sizeOf(const Container& items)
{
    return static_cast<int>(std::size(items));
}

/// 0, 1, …, count - 1.
inline std::vector<int> indices(int count)
{
    std::vector<int> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// 0..count-1 from the largest `key(index)` to the smallest; ties keep their order.
template <typename Key>
std::vector<int> descendingOrder(int count, const Key& key)
{
    std::vector<int> order = indices(count);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return key(a) > key(b); });
    return order;
}

/// At most the first `count` items.
template <typename T>
std::vector<T> firstOf(std::vector<T> items, int count)
{
    if (sizeOf(items) > count)
        items.erase(items.begin() + count, items.end());
    return items;
}

} // namespace ductus
