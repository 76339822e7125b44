#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace ductus {

using Seed = std::uint64_t;
constexpr Seed defaultSeed = 1;

/// The SplitMix64 finaliser, a bijection that spreads every bit. Stored models depend on it.
constexpr std::uint64_t scramble(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

/// Seeded draws that are the same on every platform, which std::shuffle and the standard distributions are not.
class Random {
public:
    /// Parallel parts of one computation each take their own `stream`.
    explicit Random(Seed seed, std::uint64_t stream = 0) : m_state(scramble(scramble(seed) + stream)) {}

    /// Uniform in [0, bound).
    int below(int bound) { return int(((next() >> 32U) * std::uint64_t(bound)) >> 32U); }
    /// Uniform in [0, 1).
    float fraction() { return float(next() >> 40U) * 0x1p-24F; }

    template <typename T>
    void shuffle(std::vector<T>& items)
    {
        for (int last = int(items.size()) - 1; last > 0; --last)
            std::swap(items[last], items[below(last + 1)]);
    }

private:
    std::uint64_t next() { return scramble(m_state += 0x9e3779b97f4a7c15ULL); }

    std::uint64_t m_state;
};

} // namespace ductus
