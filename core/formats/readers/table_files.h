#pragma once

#include "core/formats/readers/table_layout.h"

namespace ductus {

// Which files of a source are tables of documents, and which of labels.

/// Whether the file is a workbook, or its name ends as a table's does.
bool isNamedAsTable(const SourceFile& file);

/// Whether it is named as JSON but does not begin with an object.
bool isBrokenJson(const SourceFile& file);

/// Whether the file may be one document: plain text with a usual ending or none, or text that is decoded.
bool mayBeADocument(const SourceFile& file);

/// Whether the file is named as a table or has a header of usual headings. Unless it `isAlone` it needs two of
/// them, since a line of prose may read "mind, body, soul".
bool isSurelyATable(const SourceFile& file, const ReadOptions& options, bool isAlone);

/// Whether its lines have the same tabs, and one column of text.
bool looksLikeTabbedTable(const SourceFile& file);

/// Whether the file is only ids with labels, as gold and predictions are.
bool holdsOnlyLabels(const SourceFile& file);

/// Whether its name says that it holds true labels, less plainly than "gold" does.
bool isNamedAsLabels(const SourceFile& file);

/// "training", "validation" or "test", as the file's name says or else the nearest of its folders; or empty.
QString setOfFile(const SourceFile& file);

/// The start of each of `files` that may be a table of documents, the widest first. Column numbers count in
/// that one.
std::vector<CorpusTable> sampleTables(const std::vector<SourceFile>& files, const ReadOptions& options);

std::vector<FileUse> classifyTableFiles(const std::vector<SourceFile>& files, const ReadOptions& options);

} // namespace ductus
