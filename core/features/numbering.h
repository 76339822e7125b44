#pragma once

#include "core/features/family.h"
#include "core/features/sparse.h"
#include "core/features/tally.h"

namespace ductus {

/// Gives each feature of one family a number, in the order that they are met.
class Numbering {
public:
    /// Writes each feature's number and amount to `entries`.
    void number(std::span<const Tally::Feature> features, Entry* entries, const Job& job);
    /// By number.
    std::vector<FeatureKey> takeKeys() && { return std::move(m_keys); }

private:
#pragma pack(push, 4)
    struct Slot {
        FeatureKey key = 0;
        int number = -1; ///< Negative if the slot is free.
    };
#pragma pack(pop)

    void grow(std::size_t keyCount, const Job& job);
    Slot& homeSlot(FeatureKey key) { return m_slots[key & m_mask]; }
    Slot& slotOf(FeatureKey key);

    std::vector<FeatureKey> m_keys;
    // Open-addressed, with keys that are hashes already. A look-up costs one miss of the cache, which can be
    // started early; a general table costs two, and cannot be cancelled while it grows.
    std::vector<Slot> m_slots;
    std::size_t m_mask = 0;
};

} // namespace ductus
