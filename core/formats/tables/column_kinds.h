#pragma once

#include "core/formats/tables/records.h"

namespace ductus {

// What a table's first rows show of its columns, for where headings do not say.

/// The one column of running text, if every other is much shorter; else -1.
int proseColumn(const Records& records);

/// Whether the column has a few short values that repeat, as labels do.
bool holdsCategories(const Records& records, int column);

/// Whether no two of its values are the same, and none is empty or has a space.
bool holdsIds(const Records& records, int column);

/// Whether it is the index that pandas and R write first, with no heading.
bool isRowIndex(const Records& records, int column);

/// Whether all its values name a training, validation or test set.
bool holdsSetNames(const Records& records, int column);

/// Whether the first row is unlike the data: none of its cells is a number, a sentence or a value of its
/// column.
bool startsWithHeadings(const Records& records);

/// Makes the first row the header.
void promoteFirstRow(Records& records);

/// Whether a cell is too long to be a heading or a label.
bool isSentence(const QString& cell);

} // namespace ductus
