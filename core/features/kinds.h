#pragma once

// For a family with several kinds of feature, which a span alone does not tell apart.
#include "core/features/family.h"

#include <span>

namespace ductus {

/// A key that also holds `kind`, which is below 64. Tallies hash by the lowest bits, so it takes the highest.
constexpr FeatureKey keyOfKind(int kind, FeatureKey key = 0)
{
    return (FeatureKey(kind) << 58U) | (extendKey(key, kind) >> 6U);
}

constexpr int kindOfKey(FeatureKey key)
{
    return int(key >> 58U);
}

/// The key of a vector's `dimension`, which is below 65,536.
constexpr FeatureKey keyOfDimension(int dimension)
{
    return (FeatureKey(dimension) << 48U) | (extendKey(0, dimension) >> 16U);
}

constexpr int dimensionOfKey(FeatureKey key)
{
    return int(key >> 48U);
}

/// Gives `kind` to the occurrences from `first` on.
inline void setKind(std::vector<Occurrence>& found, std::size_t first, int kind)
{
    for (Occurrence& occurrence : std::span(found).subspan(first))
        occurrence.key = keyOfKind(kind, occurrence.key);
}

/// Adds a measure of the whole text.
inline void addMeasure(std::vector<Occurrence>& found, int kind, const Passage& passage, double value)
{
    found.push_back({keyOfKind(kind), passage.inner(), float(value)});
}

} // namespace ductus
