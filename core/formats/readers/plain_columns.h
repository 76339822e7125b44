#pragma once

#include "core/formats/readers/table_layout.h"

namespace ductus {

/// The attributes that can play no part, as columns over the rows of all `tables`. A table may have hundreds,
/// and in a Document each cell would take a hundred bytes. `names` has the attribute for each column of each
/// table, or an empty name; those that are taken are emptied.
std::vector<Column> takePlainColumns(const std::vector<CorpusTable>& tables, std::vector<QStringList>& names,
                                     const Roles& chosen, const Job& job);

} // namespace ductus
