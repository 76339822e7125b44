#include "core/features/tally.h"

#include "core/base/numbers.h"

#include <bit>

namespace ductus {
namespace {
constexpr int freeSlot = std::numeric_limits<int>::max();
} // namespace

int Tally::positionOf(FeatureKey key) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = key & mask;
    while (m_features[m_slots[slot]].key != key)
        slot = (slot + 1) & mask;
    return m_slots[slot];
}

void Tally::count(const Extractor& extractor, const Passage& passage)
{
    m_occurrences.clear();
    extractor.extract(passage, m_occurrences);
    m_slots.assign(std::bit_ceil(4 * m_occurrences.size() + 1), freeSlot);
    if (m_features.size() < m_occurrences.size())
        m_features.resize(m_occurrences.size());

    // Whether a feature is new cannot be predicted, so nothing branches on it: each is first put at the end,
    // which is where a free slot leads.
    const std::size_t mask = m_slots.size() - 1;
    int* const table = m_slots.data();
    Feature* const features = m_features.data();
    int end = 0;
    for (const Occurrence& occurrence : m_occurrences) {
        features[end] = {occurrence.key, 0, 0};
        std::size_t slot = occurrence.key & mask;
        while (features[std::min(table[slot], end)].key != occurrence.key)
            slot = (slot + 1) & mask;
        const int found = table[slot];
        const int position = table[slot] = std::min(found, end);
        features[position].amount += occurrence.amount;
        ++features[position].occurrences;
        end += int(found == freeSlot);
    }
    m_featureCount = end;
}

} // namespace ductus
