#pragma once

#include "core/formats/tables/records.h"

namespace ductus {

constexpr int maxLinesAboveHeader = 20;

/// Where a table starts, and how its cells are separated.
struct TableStart {
    char delimiter = '\t';
    int line = 1;
    QStringList cells; ///< Empty if there is no table.
    bool isHeader = false;
};

/// The first row that `isHeader` accepts, by the delimiter that gives it most cells.
TableStart headerIn(QStringView text, const HeaderTest& isHeader, LoneColumn lone);

/// The first header. Failing that, the first row of several cells, by the delimiter that gives most rows as
/// many.
TableStart tableStartIn(QStringView text, const HeaderTest& isHeader, LoneColumn lone);

} // namespace ductus
