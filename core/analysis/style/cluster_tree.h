#pragma once

#include "core/analysis/style/distances.h"

#include <QString>

namespace ductus {

/// A rooted tree. Nodes count the leaves and then the branches, as in SciPy's linkage; the root is the last.
struct ClusterTree {
    struct Branch {
        std::vector<int> children;
        double height = 0;  ///< In a consensus, the most branches between it and a leaf, itself included.
        double support = 1; ///< The share of a consensus's trees that have it.
    };

    int leafCount = 0;
    std::vector<Branch> branches;

    int root() const { return leafCount + int(branches.size()) - 1; }
    double heightOf(int node) const { return node < leafCount ? 0 : branches[node - leafCount].height; }
    /// In the order in which they are drawn.
    std::vector<int> leavesUnder(int node) const;
};

/// Ward's method on the distances as they are: SciPy's `ward` and R's `ward.D2`.
ClusterTree wardTree(Distances distances, const Job& job);

/// The branches that more than half of the trees have.
ClusterTree majorityConsensus(const std::vector<ClusterTree>& trees);

enum class NewickDetail : std::uint8_t { Lengths, Support };

/// Each leaf is its number.
QString newickOf(const ClusterTree& tree, NewickDetail detail);

} // namespace ductus
