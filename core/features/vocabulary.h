#pragma once

#include "core/base/parts.h"
#include "core/features/counts.h"

namespace ductus {

/// The features that a model knows, with their weighting: all that is learned before the learner starts.
/// A feature's value is (1 + ln tf) · idf, and each family's values are scaled to unit length.
struct Vocabulary {
    /// One family's run of columns.
    struct Block {
        FamilyChoice choice;
        int firstColumn = 0;
        std::vector<FeatureKey> keys;
        std::vector<float> idf; ///< 1 + ln((1 + n) / (1 + df))
    };

    std::vector<Block> blocks;

    int columnCount() const
    {
        return blocks.empty() ? 0 : blocks.back().firstColumn + sizeOf(blocks.back().keys);
    }

    void save(Parts& parts) const;
    static Vocabulary load(const std::vector<FamilyChoice>& choices, const Parts& parts);
};

/// A known feature's column and idf.
struct KnownFeature {
    static constexpr int unknown = -1;
    int column = unknown;
    float idf = 0;
};

inline float tfIdf(float count, float idf)
{
    return count == 1 ? idf : (1 + std::log(count)) * idf;
}

void scaleToUnitLength(std::span<Entry> entries);

/// A vocabulary learned from training documents, and the way from counted documents into its columns.
class CountWeigher {
public:
    /// Looks at the `training` rows only. `counts` must outlive the weigher.
    CountWeigher(const FeatureCounts& counts, const Selection& training);

    SparseMatrix matrix(const Selection& documents) const;
    Vocabulary takeVocabulary() && { return std::move(m_vocabulary); }

private:
    const FeatureCounts* m_counts;
    Vocabulary m_vocabulary;
    std::vector<std::vector<KnownFeature>> m_known; ///< By family and feature number.
};

} // namespace ductus
