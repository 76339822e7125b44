#pragma once

#include "core/corpus/revisions.h"
#include "core/study/database.h"

namespace ductus {

/// Appends the entries of `log` from the place `first` on.
void writeEdits(const Database& database, const EditLog& log, int first);

/// Empty in format 1.
EditLog loadEdits(const Database& database);

/// The hash after each entry.
QStringList storedEditHashes(const Database& database);

} // namespace ductus
