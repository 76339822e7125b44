#pragma once

#include "core/report/blocks/sheet.h"

namespace ductus {

/// Sets, genres, classes, lengths and tasks.
Sheet overviewSheet(const Corpus& corpus);

} // namespace ductus
