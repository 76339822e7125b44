#pragma once

#include "core/formats/tables/records.h"

namespace ductus {

// The JSON side of parseRecords(): one object to a line, or one array of objects.

bool looksLikeJsonRecords(QStringView text);

/// The records in the start of a file, which may end in the middle of one. Never throws Error.
Records sampleJsonRecords(const QString& head);

Records parseJsonRecords(const QString& file, const TextInPieces& text, const Job& job);

} // namespace ductus
