#include "core/learn/linear.h"

#include "core/learn/stored.h"

namespace ductus {

LinearClassifier::LinearClassifier(int classCount, std::vector<float> weights)
    : m_separators(separatorCount(classCount)), m_weights(std::move(weights))
{
}

std::unique_ptr<Classifier> LinearClassifier::load(const Parts& parts, int columnCount, int classCount)
{
    const std::size_t size = std::size_t(columnCount + 1) * separatorCount(classCount);
    return std::make_unique<LinearClassifier>(classCount, storedArray<float>(parts, "learner/weights", size));
}

std::vector<float> LinearClassifier::scores(SparseRow row) const
{
    std::vector<double> sums(m_weights.end() - m_separators, m_weights.end());
    for (const Entry& entry : row) {
        const float* weights = &m_weights[std::size_t(entry.column) * m_separators];
        for (int separator = 0; separator < m_separators; ++separator)
            sums[separator] += weights[separator] * entry.value;
    }
    if (m_separators == 1)
        sums.push_back(-sums[0]);
    return {sums.begin(), sums.end()};
}

void LinearClassifier::save(Parts& parts) const
{
    parts["learner/weights"] = bytesOf(m_weights);
}

} // namespace ductus
