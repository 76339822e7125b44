#pragma once

#include "core/formats/readers/format.h"
#include "core/formats/tables/records.h"

namespace ductus {

/// Whether the file's name ends as a table's does.
bool isNamedAsTable(const SourceFile& file);

/// The headings at the start of a file; empty if it is no table. Unless the file is named as a table or
/// `isAlone`, two must be recognised, since a line of prose may read "mind, body, soul".
QStringList corpusHeadingsOf(const SourceFile& file, const Roles& chosen, bool isAlone);

/// Whether the file is only ids with labels, as gold and predictions are.
bool holdsOnlyLabels(const SourceFile& file);

/// The table in a file, whose first row of several cells is its header if no heading is recognised.
Records corpusRecordsOf(const SourceFile& file, const QString& encoding, const Roles& chosen, const Job& job);

/// The attribute for each column. Throws Error if two columns would be the same.
QStringList attributeNamesFor(const Records& records);

} // namespace ductus
