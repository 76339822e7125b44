#pragma once

#include "core/corpus/building.h"

namespace ductus {

/// Makes ids unique within each file, set and genre, with a warning: the second "7" becomes "7~2", and a blank
/// one is named after its line. The ids as given are then kept as the attribute `doc_id`. Ids that a
/// spreadsheet has rounded get a warning too.
void makeIdsDistinct(std::vector<Document>& documents, std::vector<Warning>& warnings, const Job& job);

} // namespace ductus
