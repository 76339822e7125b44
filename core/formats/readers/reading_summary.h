#pragma once

#include "core/corpus/corpus.h"

namespace ductus {

/// The corpus's reading log in a few sentences: format, header, columns, labels and skipped files.
QString readingSummary(const Corpus& corpus);

} // namespace ductus
