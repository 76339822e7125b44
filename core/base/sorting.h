#pragma once

#include "core/base/job.h"
#include "core/base/large_arrays.h"
#include "core/base/numbers.h"

#include <utility>

namespace ductus {

/// A stable sort for lists so long that it should use every core and stop when the job is cancelled.
template <typename T, typename Less = std::less<>>
void sortInParts(std::vector<T>& items, const Job& job, const Less& less = {})
{
    constexpr int partSize = 1 << 15;
    const auto at = [&](qint64 position) { return items.begin() + std::min<qint64>(position, sizeOf(items)); };
    job.forEachRange(sizeOf(items), partSize,
                     [&](int begin, int end) { std::stable_sort(at(begin), at(end), less); });
    for (qint64 sorted = partSize; sorted < sizeOf(items); sorted *= 2) {
        job.forEach(int((sizeOf(items) - 1) / (2 * sorted)) + 1, [&](int pair) {
            const qint64 begin = 2 * sorted * pair;
            std::inplace_merge(at(begin), at(begin + sorted), at(begin + 2 * sorted), less);
        });
    }
}

/// A stable counting sort by `numberOf(item)`, which is from 0 to below `limit`. `spare` is room that
/// consecutive sorts can share.
template <typename T, typename Number>
void sortByNumber(std::vector<T>& items, std::vector<T>& spare, int limit, const Job& job,
                  const Number& numberOf)
{
    constexpr int mostParts = 4;
    const int partSize = std::max({1 << 15, limit, sizeOf(items) / mostParts + 1});
    std::vector<std::vector<int>> places(sizeOf(items) / partSize + 1, std::vector<int>(limit));
    job.forEachRange(sizeOf(items), partSize, [&](int begin, int end) {
        std::vector<int>& counts = places[begin / partSize];
        for (int index = begin; index < end; ++index)
            ++counts[numberOf(items[index])];
    });
    for (int number = 0, next = 0; number < limit; ++number) {
        for (std::vector<int>& own : places)
            next += std::exchange(own[number], next);
    }
    if (spare.size() != items.size())
        spare = largeArray<T>(items.size(), job);
    job.forEachRange(sizeOf(items), partSize, [&](int begin, int end) {
        std::vector<int>& own = places[begin / partSize];
        for (int index = begin; index < end; ++index)
            spare[own[numberOf(items[index])]++] = items[index];
    });
    items.swap(spare);
}

} // namespace ductus
