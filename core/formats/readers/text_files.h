#pragma once

#include "core/formats/readers/format.h"

namespace ductus {

/// Which files of a folder are its documents, and which may describe them.
std::vector<FileUse> classifyTextFiles(const std::vector<SourceFile>& files, const ReadOptions& options);

/// Throws Error, which asks for the format, if what was read is unlikely to be a document in each file.
void questionImplausibleTexts(const Corpus& corpus, const SourceFiles& files);

} // namespace ductus
