#pragma once

#include "core/corpus/corpus.h"

namespace ductus {

// A draft is a study that Ductus named itself, to keep tags that were made before the user chose a file.

/// Creates the folder of drafts if need be.
QString newDraftPath(const Corpus& corpus);
bool isDraft(const QString& path);
/// The latest first.
QStringList draftsOf(const Corpus& corpus);

} // namespace ductus
