#pragma once

#include "core/learn/learner.h"

namespace ductus {

/// A leaf, or a test of one column.
struct TreeNode {
    static constexpr int leaf = -1;

    int column = leaf;
    float value = 0; ///< What a leaf adds to the score, or the threshold.
    // The next node, as a number of places further on.
    int ifBelow = 0;
    int otherwise = 0;
    int ifZero = 0;
};

/// Trees stored end to end, whose leaves add up to one score.
struct Forest {
    std::vector<TreeNode> nodes;
    std::vector<int> roots;

    /// `values` has one for every column.
    float score(const std::vector<float>& values) const;
};

/// One forest for each of LinearClassifier::separatorCount() classes.
class ForestClassifier : public Classifier {
public:
    ForestClassifier(int columnCount, std::vector<Forest> forests);

    static std::unique_ptr<Classifier> load(const NamedBlobs& blobs, int columnCount, int classCount,
                                            const Job& job);

    std::vector<float> scores(SparseRow row) const override;
    void save(NamedBlobs& blobs) const override;

private:
    int m_columnCount;
    std::vector<Forest> m_forests;
};

} // namespace ductus
