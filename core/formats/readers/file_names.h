#pragma once

#include "core/corpus/building.h"

namespace ductus {

// What the names of text files say of their documents. Each document has its path as the attribute `file`.

/// A path without the ending of a document's file.
QString textFileStem(const QString& path);

/// The author and title in "van_dyke_-_title" or, as stylo has them, "Austen_Emma". The authors are empty where
/// a name has neither form. Nothing unless there are several authors.
std::vector<std::pair<QString, QString>> authorsAndTitlesIn(const QStringList& paths);

/// Gives each document the fields of a pattern such as "*_{year}_{label}", and returns their names. Throws
/// Error if the pattern has no field or fits no file.
QStringList describeByPattern(std::vector<Document>& documents, const QString& pattern,
                              std::vector<Warning>& warnings);

} // namespace ductus
