#pragma once

#include "core/learn/learner.h"

namespace ductus {

/// Scores each class as weights · features + bias.
class LinearClassifier : public Classifier {
public:
    /// Two classes need one separator: the first class's, whose negation is the second's.
    static int separatorCount(int classCount) { return classCount == 2 ? 1 : classCount; }

    /// `weights` holds every separator's weight for column 0, then for column 1, and so on; biases come last.
    LinearClassifier(int classCount, std::vector<float> weights);

    static std::unique_ptr<Classifier> load(const NamedBlobs& blobs, int columnCount, int classCount,
                                            const Job& job);

    std::vector<float> scores(SparseRow row) const override;
    void save(NamedBlobs& blobs) const override;

    int columnCount() const { return int(m_weights.size() / m_separators) - 1; }
    float weight(int column, int label) const
    {
        if (m_separators == 1)
            return label == 0 ? m_weights[column] : -m_weights[column];
        return m_weights[std::size_t(column) * m_separators + label];
    }
    float bias(int label) const { return weight(columnCount(), label); }

private:
    int m_separators;
    std::vector<float> m_weights;
};

} // namespace ductus
