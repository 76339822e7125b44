#pragma once

#include "core/features/family.h"

namespace ductus {

/// The distinct features of one document and family, counted, in order of first occurrence.
/// Reuse one tally for many documents: it keeps its memory.
class Tally {
public:
    struct Feature {
        FeatureKey key;
        float amount;
        int occurrences;
    };

    void count(const Extractor& extractor, const Passage& passage);

    const std::vector<Feature>& features() const { return m_features; }
    const std::vector<Occurrence>& occurrences() const { return m_occurrences; }
    /// Where in `features()` one of this document's keys is.
    int positionOf(FeatureKey key) const { return m_slots[slotOf(key)]; }

private:
    std::size_t slotOf(FeatureKey key) const;

    std::vector<Occurrence> m_occurrences;
    std::vector<Feature> m_features;
    // A bare open-addressed table: keys are hashes already, and this is the hottest loop of extraction.
    std::vector<int> m_slots;
};

} // namespace ductus
