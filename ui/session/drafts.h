#pragma once

#include "core/corpus/corpus.h"

#include <QLockFile>

namespace ductus {

// A draft is a study that Ductus named itself, to keep tags that were made before the user chose a file.

/// Creates the folder of drafts if need be.
QString newDraftPath(const Corpus& corpus);
bool isDraft(const QString& path);
/// A mark that goes with the returned object, and so stays behind after a crash. Null if another window has it.
std::unique_ptr<QLockFile> markedInUse(const QString& draft);
/// A draft that was in use when Ductus crashed, or nothing. Each is given once.
QString takeAbandonedDraft();
/// The latest first.
QStringList draftsOf(const Corpus& corpus);

} // namespace ductus
