#pragma once

#include "core/corpus/revisions.h"

namespace ductus {

/// `original` after all of `log`. It reads no text. Throws Error if the log does not fit the corpus.
Corpus revisedCorpus(const CorpusPtr& original, EditLog log, const Job& job);

/// Sets the counts of words and tokens from the text.
void measureLength(AddedDocument& document);

} // namespace ductus
