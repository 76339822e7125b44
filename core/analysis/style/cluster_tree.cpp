#include "core/analysis/style/cluster_tree.h"

#include "core/base/numbers.h"

#include <QStringList>

#include <map>

namespace ductus {
namespace {

std::pair<int, int> closestPair(const Distances& distances, const std::vector<int>& active)
{
    std::pair closest(active[0], active[1]);
    for (std::size_t first = 0; first < active.size(); ++first) {
        for (std::size_t second = first + 1; second < active.size(); ++second) {
            if (distances[active[first]][active[second]] < distances[closest.first][closest.second])
                closest = {active[first], active[second]};
        }
    }
    return closest;
}

QString newickUnder(const ClusterTree& tree, int node, NewickDetail detail)
{
    if (node < tree.leafCount)
        return QString::number(node);
    const ClusterTree::Branch& branch = tree.branches[node - tree.leafCount];
    QStringList parts;
    for (const int child : branch.children) {
        parts.append(newickUnder(tree, child, detail));
        if (detail == NewickDetail::Lengths)
            parts.back() += ':' + QString::number(std::max(0.0, branch.height - tree.heightOf(child)), 'f', 6);
    }
    const bool showsSupport = detail == NewickDetail::Support && node != tree.root();
    return '(' + parts.join(',') + ')' + (showsSupport ? QString::number(branch.support, 'f', 2) : QString());
}

} // namespace

std::vector<int> ClusterTree::leavesUnder(int node) const
{
    std::vector<int> leaves;
    for (std::vector<int> pending{node}; !pending.empty();) {
        const int next = pending.back();
        pending.pop_back();
        if (next < leafCount) {
            leaves.push_back(next);
        } else {
            const std::vector<int>& children = branches[next - leafCount].children;
            pending.insert(pending.end(), children.rbegin(), children.rend());
        }
    }
    return leaves;
}

ClusterTree wardTree(Distances distances, const Job& job)
{
    ClusterTree tree{sizeOf(distances)};
    // A cluster takes over the row of its first member.
    std::vector<int> active = indices(tree.leafCount);
    std::vector<int> nodes = active;
    std::vector<double> sizes(tree.leafCount, 1);
    while (active.size() > 1) {
        job.throwIfCancelled();
        const auto [kept, joined] = closestPair(distances, active);
        const double height = distances[kept][joined];
        tree.branches.push_back({{nodes[kept], nodes[joined]}, height});
        std::erase(active, joined);
        for (const int other : active) {
            if (other == kept)
                continue;
            // The update of Lance and Williams.
            const double squares = (sizes[kept] + sizes[other]) * std::pow(distances[kept][other], 2) +
                                   (sizes[joined] + sizes[other]) * std::pow(distances[joined][other], 2) -
                                   sizes[other] * height * height;
            distances[kept][other] = distances[other][kept] =
                std::sqrt(std::max(0.0, squares) / (sizes[kept] + sizes[joined] + sizes[other]));
        }
        sizes[kept] += sizes[joined];
        nodes[kept] = tree.root();
    }
    return tree;
}

ClusterTree majorityConsensus(const std::vector<ClusterTree>& trees)
{
    // By size first, so that a clade comes after those within it.
    std::map<std::pair<int, std::vector<int>>, int> counts;
    for (const ClusterTree& tree : trees) {
        for (int node = tree.leafCount; node <= tree.root(); ++node) {
            std::vector<int> clade = tree.leavesUnder(node);
            std::ranges::sort(clade);
            ++counts[{sizeOf(clade), clade}];
        }
    }
    ClusterTree consensus{trees[0].leafCount};
    std::vector<int> topOf = indices(consensus.leafCount);
    for (const auto& [clade, count] : counts) {
        if (2 * count <= sizeOf(trees))
            continue;
        ClusterTree::Branch branch{.support = ratio(count, sizeOf(trees))};
        for (const int leaf : clade.second) {
            const int child = std::exchange(topOf[leaf], consensus.root() + 1);
            if (std::ranges::count(branch.children, child) == 0)
                branch.children.push_back(child);
            branch.height = std::max(branch.height, consensus.heightOf(child) + 1);
        }
        consensus.branches.push_back(std::move(branch));
    }
    return consensus;
}

QString newickOf(const ClusterTree& tree, NewickDetail detail)
{
    return newickUnder(tree, tree.root(), detail) + ';';
}

} // namespace ductus
