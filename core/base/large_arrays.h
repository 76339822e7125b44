#pragma once

// Training reads arrays of many megabytes at random. In huge pages they take a five-hundredth of the page
// faults and address translations, and are freed at once.
#include "core/base/job.h"

#include <algorithm>
#include <vector>

namespace ductus {

/// Asks for huge pages, on systems that have them, for memory that has not been touched yet.
void preferHugePages(void* memory, std::size_t bytes);

/// Starts fetching memory that will soon be read.
inline void prefetch([[maybe_unused]] const void* memory)
{
#ifdef __GNUC__
    __builtin_prefetch(memory);
#endif
}

/// An empty vector with room for `count` items.
template <typename T>
std::vector<T> withCapacity(std::size_t count)
{
    std::vector<T> items;
    items.reserve(count);
    preferHugePages(items.data(), count * sizeof(T));
    return items;
}

/// `count` copies of `value`. Filling gigabytes takes a while, so it can be cancelled.
template <typename T>
std::vector<T> largeArray(std::size_t count, const Job& job, const T& value = {})
{
    constexpr std::size_t step = (std::size_t(16) << 20U) / sizeof(T);
    std::vector<T> items = withCapacity<T>(count);
    while (items.size() < count) {
        job.throwIfCancelled();
        items.resize(std::min(count, items.size() + step), value);
    }
    return items;
}

} // namespace ductus
