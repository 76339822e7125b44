#pragma once

#include "core/learn/ranked_values.h"

#include <array>

namespace ductus {

/// A node of a decision tree that is being learned. The root is first, and children follow their parents.
struct GrownNode {
    Condition test;                      ///< On the side Above.
    std::array<int, 2> children{-1, -1}; ///< By Condition::Side.
    std::vector<int> rows;               ///< Only in a leaf.

    bool isLeaf() const { return children[0] < 0; }
};

/// C4.5's tree before pruning. Both sides of a test have at least `fewest` in weight.
std::vector<GrownNode> grownTree(const TrainingSet& training, const RankedValues& values, double fewest,
                                 const Job& job);

} // namespace ductus
