#pragma once

#include "core/features/family.h"

#include <absl/container/flat_hash_map.h>

namespace ductus {

/// A number for each of many keys, such as the frequencies of words: what a family's `learn` often keeps.
using KeyCounts = absl::flat_hash_map<FeatureKey, int>;

/// Equal counts give equal bytes.
void saveKeyCounts(const KeyCounts& counts, const QString& name, Parts& parts);
KeyCounts loadKeyCounts(const QString& name, const Parts& parts);

/// 0 for a key that is not there.
inline int countOfKey(const KeyCounts& counts, FeatureKey key)
{
    const auto found = counts.find(key);
    return found == counts.end() ? 0 : found->second;
}

} // namespace ductus
