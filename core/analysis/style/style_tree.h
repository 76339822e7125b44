#pragma once

#include "core/analysis/style/cluster_tree.h"
#include "core/analysis/style/style_options.h"
#include "core/corpus/corpus.h"

namespace ductus {

/// More leaves than this cannot be read.
constexpr int maxTreeDocuments = 500;

/// Documents clustered by Delta. Leaves and distances go by a document's place among them. See docs/explore.md.
struct StyleTree {
    Selection documents;
    TreeOptions options;
    std::vector<int> wordCounts; ///< Of the consensus's trees, ascending. The last is that of `tree`.
    Distances distances;
    ClusterTree tree;
    ClusterTree consensus;
};

/// Throws Error, before any work, if the documents are too few or too many.
StyleTree clusterDocuments(const Corpus& corpus, const Selection& documents, const TreeOptions& options,
                           const Job& job);

/// A document stands beside the nearest labelled one on the first branch that it joins that has any.
struct TreeNeighbours {
    Selection comparable;  ///< The documents whose class has another in the tree.
    Selection besideClass; ///< Those of them that stand beside one of their class.
    Selection besideGroup; ///< Those of these whose neighbour is a copy, or of the same work or thread.
};

TreeNeighbours neighboursIn(const Corpus& corpus, const StyleTree& style);

} // namespace ductus
