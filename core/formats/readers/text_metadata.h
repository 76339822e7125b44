#pragma once

#include "core/formats/readers/format.h"

namespace ductus {

/// Whether the file is one of JGAAP's lists: rows of an author, who may be blank, a path and perhaps a title.
bool listsAuthorsAndPaths(const SourceFile& file);

struct JoinedMetadata {
    QStringList files; ///< Those that were used.
    QString target;    ///< If an export of Ductus names it.
};

/// Gives the documents of a text folder the columns of the tables among `files.gold`.
/// A table with no header may be predictions, so it is used only if `needsLabels`.
JoinedMetadata joinMetadata(const SourceFiles& files, std::vector<Document>& documents, bool needsLabels,
                            std::vector<Warning>& warnings, const Job& job);

} // namespace ductus
