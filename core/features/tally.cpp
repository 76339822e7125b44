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
    m_featureCount = 0;
    m_slots.clear();
    // A novel has far fewer features than occurrences, and a table sized for those would not fit the cache.
    constexpr std::size_t step = 1U << 16U;
    for (std::span<const Occurrence> rest = m_occurrences; !rest.empty();) {
        const std::size_t taken = std::min(step, rest.size());
        makeRoom(m_featureCount + taken);
        add(rest.first(taken));
        rest = rest.subspan(taken);
    }
}

void Tally::makeRoom(std::size_t featureCount)
{
    if (m_features.size() < featureCount)
        m_features.resize(featureCount);
    if (m_slots.size() > 2 * featureCount)
        return;
    m_slots.assign(std::bit_ceil(4 * featureCount + 1), freeSlot);
    const std::size_t mask = m_slots.size() - 1;
    for (int position = 0; position < m_featureCount; ++position) {
        std::size_t slot = m_features[position].key & mask;
        while (m_slots[slot] != freeSlot)
            slot = (slot + 1) & mask;
        m_slots[slot] = position;
    }
}

void Tally::add(std::span<const Occurrence> occurrences)
{
    // Whether a feature is new cannot be predicted, so nothing branches on it: each is first put at the end,
    // which is where a free slot leads.
    const std::size_t mask = m_slots.size() - 1;
    int* const table = m_slots.data();
    Feature* const features = m_features.data();
    int end = m_featureCount;
    for (const Occurrence& occurrence : occurrences) {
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
