#pragma once

#include "core/formats/readers/format.h"
#include "core/formats/source/source_listing.h"

namespace ductus {

struct RecognisedSource {
    const Format* format = nullptr; ///< Null if none fits.
    std::vector<FileUse> uses;      ///< For each file.
};

/// The source's files, identified and tried on the formats that recognise a file alone.
SourceListing listSource(const QString& path, const ReadOptions& options, const Job& job);

/// Archives within the source are opened only if there is no corpus beside them, of which they may be a copy.
RecognisedSource recogniseSource(SourceListing& listing, const ReadOptions& options, const QString& path);

/// Why no format fits, and what would make one fit.
Error noCorpusError(const std::vector<SourceFile>& files, const QString& path, const ReadOptions& options,
                    const Job& job);

bool isEmptyFile(const SourceFile& file);

} // namespace ductus
