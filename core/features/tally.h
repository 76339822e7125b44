#pragma once

#include "core/features/family.h"

#include <span>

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

    std::span<const Feature> features() const { return std::span(m_features).first(m_featureCount); }
    const std::vector<Occurrence>& occurrences() const { return m_occurrences; }
    /// Where in `features()` one of this document's keys is.
    int positionOf(FeatureKey key) const;

private:
    void makeRoom(std::size_t featureCount);
    void add(std::span<const Occurrence> occurrences);

    std::vector<Occurrence> m_occurrences;
    std::vector<Feature> m_features; ///< With room to spare.
    int m_featureCount = 0;
    // A bare open-addressed table: keys are hashes already, and this is the hottest loop of extraction.
    std::vector<int> m_slots;
};

} // namespace ductus
