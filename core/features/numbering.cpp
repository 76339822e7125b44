#include "core/features/numbering.h"

#include "core/base/large_arrays.h"

#include <bit>

namespace ductus {
namespace {
constexpr std::size_t slotsFetchedAhead = 24;
} // namespace

inline Numbering::Slot& Numbering::slotOf(FeatureKey key)
{
    std::size_t place = key & m_mask;
    while (m_slots[place].key != key && m_slots[place].number >= 0)
        place = (place + 1) & m_mask;
    return m_slots[place];
}

void Numbering::grow(std::size_t keyCount, const Job& job)
{
    const std::size_t slotCount = std::bit_ceil(keyCount * 3 / 2 + 1);
    m_slots = std::vector<Slot>();
    m_keys.reserve(slotCount * 2 / 3);
    preferHugePages(m_keys.data(), m_keys.capacity() * sizeof(FeatureKey));
    m_slots = largeArray<Slot>(slotCount, job);
    m_mask = slotCount - 1;
    // The frequent features were met early, so in this order they get the slots that are tried first.
    for (std::size_t number = 0; number < m_keys.size(); ++number) {
        if (number % 65536 == 0)
            job.throwIfCancelled();
        if (number + slotsFetchedAhead < m_keys.size())
            prefetch(&homeSlot(m_keys[number + slotsFetchedAhead]));
        slotOf(m_keys[number]) = {m_keys[number], int(number)};
    }
}

void Numbering::number(std::span<const Tally::Feature> features, Entry* entries, const Job& job)
{
    if (const std::size_t most = m_keys.size() + features.size(); most * 3 / 2 >= m_slots.size())
        grow(most, job);
    for (std::size_t position = 0; position < features.size(); ++position) {
        if (position + slotsFetchedAhead < features.size())
            prefetch(&homeSlot(features[position + slotsFetchedAhead].key));
        const Tally::Feature& feature = features[position];
        Slot& slot = slotOf(feature.key);
        if (slot.number < 0) {
            slot = {feature.key, sizeOf(m_keys)};
            m_keys.push_back(feature.key);
        }
        entries[position] = {slot.number, feature.amount};
    }
}

} // namespace ductus
