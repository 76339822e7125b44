#pragma once

#include "core/formats/readers/table_layout.h"

namespace ductus {

/// `chosen`, with the target and split that the tables show where no usual heading names them. Throws Error if
/// a table without a header leaves a choice.
Roles rolesShownBy(const std::vector<CorpusTable>& tables, Roles chosen, std::vector<Warning>& warnings);

} // namespace ductus
