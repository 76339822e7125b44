#include "core/features/key_counts.h"

namespace ductus {

void saveKeyCounts(const KeyCounts& counts, const QString& name, Parts& parts)
{
    std::vector<std::pair<FeatureKey, int>> sorted(counts.begin(), counts.end());
    std::ranges::sort(sorted);
    std::vector<FeatureKey> keys;
    std::vector<int> values;
    for (const auto& [key, value] : sorted) {
        keys.push_back(key);
        values.push_back(value);
    }
    parts[name + "/keys"] = copiedBytesOf(keys);
    parts[name + "/counts"] = copiedBytesOf(values);
}

KeyCounts loadKeyCounts(const QString& name, const Parts& parts)
{
    const std::vector<FeatureKey> keys = arrayFrom<FeatureKey>(parts[name + "/keys"]);
    const std::vector<int> values = arrayFrom<int>(parts[name + "/counts"]);
    requireIntact(keys.size() == values.size());
    KeyCounts counts(keys.size());
    for (std::size_t index = 0; index < keys.size(); ++index)
        counts[keys[index]] = values[index];
    return counts;
}

} // namespace ductus
