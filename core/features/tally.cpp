#include "core/features/tally.h"

#include "core/base/numbers.h"

#include <bit>

namespace ductus {
namespace {
constexpr int freeSlot = -1;
} // namespace

std::size_t Tally::slotOf(FeatureKey key) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = key & mask;
    while (m_slots[slot] != freeSlot && m_features[m_slots[slot]].key != key)
        slot = (slot + 1) & mask;
    return slot;
}

void Tally::count(const Extractor& extractor, const Passage& passage)
{
    m_occurrences.clear();
    m_features.clear();
    extractor.extract(passage, m_occurrences);
    m_slots.assign(std::bit_ceil(3 * m_occurrences.size() + 1), freeSlot);
    for (const Occurrence& occurrence : m_occurrences) {
        int& position = m_slots[slotOf(occurrence.key)];
        if (position == freeSlot) {
            position = sizeOf(m_features);
            m_features.push_back({occurrence.key, occurrence.amount, 1});
        } else {
            m_features[position].amount += occurrence.amount;
            ++m_features[position].occurrences;
        }
    }
}

} // namespace ductus
