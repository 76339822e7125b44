#pragma once

#include "core/report/blocks/sheet.h"

namespace ductus {

/// Studies store edits in this order.
enum class Dimension : std::uint8_t { Rows, Columns, Panels, PanelRows, Series };
constexpr std::array allDimensions{Dimension::Rows, Dimension::Columns, Dimension::Panels, Dimension::PanelRows,
                                   Dimension::Series};

/// The rows, columns, panels or series of a figure or table, which must outlive it.
struct BlockParts {
    std::vector<QString*> labels;  ///< Null where a table has no column of names.
    std::vector<QString*> colours; ///< Empty if they have none.
    /// Leaves the parts at these places, in this order. The pointers above then dangle. Not set if they can
    /// only be renamed.
    std::function<void(const std::vector<int>&)> keep;
    bool isOptional = false; ///< Whether the block makes sense with none of them.
};

BlockParts partsIn(Block& block, Dimension dimension);
/// What each part is known by: its label, made unique.
QStringList keysOfParts(Block block, Dimension dimension);
/// Repeated names get a number.
QStringList madeUnique(QStringList names);

std::vector<Axis*> axesIn(Figure& figure);
/// Their titles, made unique.
QStringList keysOfAxes(Figure figure);

} // namespace ductus
