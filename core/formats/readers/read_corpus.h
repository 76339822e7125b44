#pragma once

#include "core/formats/readers/format.h"

namespace ductus {

/// Reads the corpus in a file, folder or archive, whatever its format. Throws Error on bad input; every file
/// that is skipped, other than hidden ones and a README or licence, gets a warning.
CorpusPtr readCorpus(const QString& path, const ReadOptions& options, const Job& job);

} // namespace ductus
