#pragma once

#include "core/features/family.h"

#include <absl/container/flat_hash_map.h>

#include <array>

namespace ductus {

/// A number for each of many keys, such as the frequencies of words: what a family's `learn` often keeps.
class KeyCounts {
public:
    void add(FeatureKey key, int count = 1) { m_tables[key >> 56U][key] += count; }
    /// Equal counts give equal bytes.
    void save(const QString& name, NamedBlobs& blobs, const Job& job) const;

private:
    /// By the keys' highest bits. One table of millions would take too long to grow or sort when cancelled.
    std::array<absl::flat_hash_map<FeatureKey, int>, 256> m_tables;
};

/// Looks keys up in what KeyCounts saved, where it lies.
class SavedKeyCounts {
public:
    SavedKeyCounts(const QString& name, const NamedBlobs& blobs);

    /// 0 for a key that is not there.
    int of(FeatureKey key) const;

private:
    FeatureKey keyAt(int place) const;

    QByteArray m_keys; ///< In ascending order.
    QByteArray m_counts;
    unsigned m_shift;
    std::vector<int> m_starts; ///< Where the keys with each value of `key >> m_shift` start.
};

} // namespace ductus
