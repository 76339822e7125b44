#pragma once

#include "core/paper/block_parts.h"
#include "core/paper/number_style.h"

namespace ductus {

struct AxisEdit {
    QString key;
    std::optional<QString> title;
    double low = undefined;
    double high = undefined;
};

/// What an author has changed in a figure or table. Parts are known by their keys and not by their places, so
/// the edits fit new numbers too. Those of parts that are gone wait for them to come back.
struct BlockEdits {
    std::array<Arrangement, allDimensions.size()> parts;
    QString sortedBy; ///< The key of a table's column.
    bool isDescending = false;
    int maxRows = 0; ///< 0 for all.
    std::vector<AxisEdit> axes;
    bool hidesLegend = false;
    NumberStyle numbers;

    Arrangement& of(Dimension dimension) { return parts[std::size_t(dimension)]; }
    const Arrangement& of(Dimension dimension) const { return parts[std::size_t(dimension)]; }
};

/// The places of the parts of `plain` in the order that they are printed in, hidden ones too.
std::vector<int> printedOrder(const Block& plain, Dimension dimension, const BlockEdits& edits);

/// `shown` with the edits. `plain` is the same block in English and under the study's own names, which gives
/// the keys. Its note says which rows are left out.
Block edited(Block shown, const Block& plain, const BlockEdits& edits);

} // namespace ductus
