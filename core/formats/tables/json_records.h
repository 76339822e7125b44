#pragma once

#include "core/formats/tables/records.h"

namespace ductus {

// The JSON side of parseRecords(): one object to a line, or one array of objects.

bool looksLikeJsonRecords(QStringView text);

/// The keys in the start of a file, which may end in the middle of an object.
QStringList jsonKeysIn(const QString& head);

Records parseJsonRecords(const QString& file, const TextInPieces& text, int maxColumns, const Job& job);

} // namespace ductus
