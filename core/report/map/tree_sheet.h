#pragma once

#include "core/analysis/style/style_tree.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

enum class TreeView : std::uint8_t { Tree, Consensus, Distances };

/// `filter` is the text that chose the documents.
Sheet treeSheet(const Corpus& corpus, const StyleTree& style, TreeView view, const QString& filter);

} // namespace ductus
