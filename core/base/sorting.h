#pragma once

#include "core/base/job.h"
#include "core/base/numbers.h"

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

} // namespace ductus
