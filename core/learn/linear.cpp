#include "core/learn/linear.h"

#include "core/learn/row_arithmetic.h"
#include "core/learn/stored.h"

#include <QThread>

namespace ductus {

LearnerMemory linearMemory(const TrainingSize& size, const Options& /*options*/)
{
    // Each thread works on a copy of the weights of a few classes.
    const int separators = LinearClassifier::separatorCount(size.classes);
    const int lanes = separators == 1 ? 1 : std::min(separators + 7, maxLanes * QThread::idealThreadCount());
    return {size.columns * separators * sizeof(float), (size.columns + size.rows) * lanes * sizeof(float)};
}

LinearClassifier::LinearClassifier(int classCount, std::vector<float> weights)
    : m_separators(separatorCount(classCount)), m_weights(std::move(weights))
{
}

std::unique_ptr<Classifier> LinearClassifier::load(const NamedBlobs& blobs, int columnCount, int classCount,
                                                   const Job& /*job*/)
{
    const std::size_t size = std::size_t(columnCount + 1) * separatorCount(classCount);
    return std::make_unique<LinearClassifier>(classCount, storedArray<float>(blobs, "learner/weights", size));
}

std::vector<float> LinearClassifier::scores(SparseRow row) const
{
    std::vector<double> sums(m_weights.end() - m_separators, m_weights.end());
    addWeightedSums(m_weights.data(), row, sums);
    if (m_separators == 1)
        sums.push_back(-sums[0]);
    return {sums.begin(), sums.end()};
}

void LinearClassifier::save(NamedBlobs& blobs) const
{
    blobs["learner/weights"] = bytesOf(m_weights);
}

} // namespace ductus
