#pragma once

#include "core/features/counts.h"
#include "core/features/weighting.h"

namespace ductus {

/// The features that a model knows, with their weighting: all that is learned before the learner starts.
struct Vocabulary {
    /// One family's run of columns.
    struct Block {
        Block(FamilyChoice familyChoice, int first);

        /// Turns the counts of known features, from `begin` to the end of `row`, into their values. They keep
        /// their order, except that z-scores fill every column in turn. `total` counts unknown features too.
        void weigh(std::vector<Entry>& row, std::size_t begin, float total) const;
        /// What is z-scored: a measure as it is, and a count as its share of the `total`.
        float rate(float count, float total) const { return choice.family->measures ? count : count / total; }
        /// What a z-scored column gains with each unit of its rate.
        float slope(int column) const;

        FamilyChoice choice;
        int firstColumn;
        Weighting weighting;
        float weight;
        std::vector<FeatureKey> keys;
        std::vector<float> idf;   ///< 1 + ln((1 + n) / (1 + df))
        std::vector<float> means; ///< With `deviations`, only for z-scores.
        std::vector<float> deviations;
        std::vector<float> maxima; ///< Only if max-scaled: the largest tf-idf value in training.
        std::vector<float> scales; ///< Multiply the finished values; empty if all are 1.
    };

    std::vector<Block> blocks;

    int columnCount() const
    {
        return blocks.empty() ? 0 : blocks.back().firstColumn + sizeOf(blocks.back().keys);
    }
    TextScope scope() const { return blocks.empty() ? TextScope::Whole : blocks[0].choice.scope; }

    void save(NamedBlobs& blobs) const;
    static Vocabulary load(const std::vector<FamilyChoice>& choices, const NamedBlobs& blobs);
};

/// A vocabulary learned from training documents, and the way from counted documents into its columns.
class CountWeigher {
public:
    /// Looks at the `training` rows only.
    CountWeigher(FeatureCounts counts, const Selection& training, const Job& job);

    /// From now on each column's values are multiplied by its item of `scales`.
    void scaleColumns(const std::vector<float>& scales);
    SparseMatrix matrix(const Selection& documents, const Job& job) const;
    const Vocabulary& vocabulary() const { return m_vocabulary; }
    Vocabulary takeVocabulary() && { return std::move(m_vocabulary); }

private:
    FeatureCounts m_counts;
    Vocabulary m_vocabulary;
    std::vector<std::vector<int>> m_columns; ///< By family and feature number; negative if unknown.
};

} // namespace ductus
