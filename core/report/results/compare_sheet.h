#pragma once

#include "core/report/blocks/sheet.h"

namespace ductus {

/// One system's predicted shares against the true ones, and in-genre against cross-genre accuracy.
Sheet compareSheet(const Corpus& corpus, const Results& results);

} // namespace ductus
