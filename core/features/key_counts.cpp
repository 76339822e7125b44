#include "core/features/key_counts.h"

#include <QtEndian>

namespace ductus {

void KeyCounts::save(const QString& name, NamedBlobs& blobs, const Job& job) const
{
    std::size_t size = 0;
    for (const auto& table : m_tables)
        size += table.size();
    QByteArray keys;
    QByteArray counts;
    keys.reserve(size * sizeof(FeatureKey));
    counts.reserve(size * sizeof(int));
    for (const auto& table : m_tables) {
        job.throwIfCancelled();
        std::vector<std::pair<FeatureKey, int>> sorted(table.begin(), table.end());
        std::ranges::sort(sorted);
        for (const auto& [key, count] : sorted) {
            keys.append(reinterpret_cast<const char*>(&key), sizeof(key));
            counts.append(reinterpret_cast<const char*>(&count), sizeof(count));
        }
    }
    blobs[name + "/keys"] = keys;
    blobs[name + "/counts"] = counts;
}

SavedKeyCounts::SavedKeyCounts(const QString& name, const NamedBlobs& blobs)
    : m_keys(blobs[name + "/keys"]), m_counts(blobs[name + "/counts"])
{
    const std::size_t size = m_keys.size() / sizeof(FeatureKey);
    requireIntact(size * sizeof(FeatureKey) == std::size_t(m_keys.size()) &&
                  size * sizeof(int) == std::size_t(m_counts.size()));
    // Keys are hashes, so about two share their highest bits.
    const auto bits = unsigned(std::bit_width(size / 4 + 1));
    m_shift = 64 - bits;
    m_starts.resize((std::size_t(1) << bits) + 1);
    for (int place = 0; place < int(size); ++place)
        ++m_starts[(keyAt(place) >> m_shift) + 1];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
}

FeatureKey SavedKeyCounts::keyAt(int place) const
{
    return qFromUnaligned<FeatureKey>(m_keys.constData() + place * sizeof(FeatureKey));
}

int SavedKeyCounts::of(FeatureKey key) const
{
    for (int place = m_starts[key >> m_shift]; place < m_starts[(key >> m_shift) + 1]; ++place) {
        if (keyAt(place) == key)
            return qFromUnaligned<int>(m_counts.constData() + place * sizeof(int));
    }
    return 0;
}

} // namespace ductus
