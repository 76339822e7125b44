#include "core/learn/forest.h"

#include "core/learn/columns.h"
#include "core/learn/linear.h"
#include "core/learn/stored.h"

namespace ductus {
namespace {

QString forestPrefix(int forest)
{
    return "learner/forest/" + QString::number(forest) + '/';
}

/// Every step leads forwards to another node, so every walk ends at a leaf.
bool canBeWalked(const Forest& forest, int columnCount)
{
    const int count = sizeOf(forest.nodes);
    for (int index = 0; index < count; ++index) {
        const TreeNode& node = forest.nodes[index];
        if (!std::isfinite(node.value) || node.column < TreeNode::leaf || node.column >= columnCount)
            return false;
        for (const int step : {node.ifBelow, node.otherwise, node.ifZero}) {
            if (node.column != TreeNode::leaf && (step <= 0 || step >= count - index))
                return false;
        }
    }
    return std::ranges::all_of(forest.roots, [&](int root) { return root >= 0 && root < count; });
}

} // namespace

float Forest::score(const std::vector<float>& values) const
{
    float sum = 0;
    for (const int root : roots) {
        const TreeNode* node = &nodes[root];
        while (node->column != TreeNode::leaf) {
            const float value = values[node->column];
            node += value == 0 ? node->ifZero : value < node->value ? node->ifBelow : node->otherwise;
        }
        sum += node->value;
    }
    return sum;
}

ForestClassifier::ForestClassifier(int columnCount, std::vector<Forest> forests)
    : m_columnCount(columnCount), m_forests(std::move(forests))
{
}

std::unique_ptr<Classifier> ForestClassifier::load(const NamedBlobs& blobs, int columnCount, int classCount,
                                                   const Job& /*job*/)
{
    std::vector<Forest> forests;
    for (int index = 0; index < LinearClassifier::separatorCount(classCount); ++index) {
        const QString prefix = forestPrefix(index);
        forests.push_back(
            {arrayFrom<TreeNode>(blobs[prefix + "nodes"]),
             storedArray<int>(blobs, prefix + "roots", storedValue<int>(blobs, prefix + "trees"))});
        requireIntact(canBeWalked(forests.back(), columnCount));
    }
    return std::make_unique<ForestClassifier>(columnCount, std::move(forests));
}

std::vector<float> ForestClassifier::scores(SparseRow row) const
{
    const std::vector<float> values = denseRow(row, m_columnCount);
    std::vector<float> sums;
    for (const Forest& forest : m_forests)
        sums.push_back(forest.score(values));
    if (sums.size() == 1)
        sums.push_back(-sums[0]);
    return sums;
}

void ForestClassifier::save(NamedBlobs& blobs) const
{
    for (int index = 0; index < sizeOf(m_forests); ++index) {
        const QString prefix = forestPrefix(index);
        blobs[prefix + "nodes"] = bytesOf(m_forests[index].nodes);
        blobs[prefix + "roots"] = bytesOf(m_forests[index].roots);
        storeValue(blobs, prefix + "trees", sizeOf(m_forests[index].roots));
    }
}

} // namespace ductus
