#pragma once

#include "core/base/job.h"
#include "core/base/named_blobs.h"
#include "core/study/study_file.h"

namespace ductus {

// Large values that stay in the file until they are asked for: models, and the content of layers.

/// With their checksum.
void writeParts(const Database& database, const QString& identity, const NamedBlobs& blobs, const Job& job);

/// Adds the checksum of those that are stored.
void sealParts(const Database& database, const QString& identity, const Job& job);

/// Empty if the study no longer has them. Throws Error if they are damaged.
NamedBlobs loadParts(const StudyFile& file, const QString& identity, const Job& job);

/// Those that no run or layer uses.
void deleteUnusedParts(const Database& database);

} // namespace ductus
