#pragma once

#include "core/analysis/style/style_map.h"
#include "core/analysis/style/style_tree.h"
#include "core/corpus/contact_mask.h"

#include <QJsonObject>

namespace ductus {

/// "points", "axes" and "spread".
QJsonObject mapJson(const Corpus& corpus, const StyleMap& map, const ContactMask& mask);
/// "newick" and "tree", both null without a tree. A leaf is its document's index in "points".
QJsonObject treeJson(const Corpus& corpus, const std::optional<StyleTree>& style);

} // namespace ductus
