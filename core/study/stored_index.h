#pragma once

#include "core/corpus/word_index.h"
#include "core/study/database.h"

namespace ductus {

void writeWordIndex(const Database& database, const WordIndex& index, const Job& job);

/// Throws Error if what is stored does not fit the corpus.
WordIndex loadWordIndex(const Database& database, const Corpus& corpus, const Job& job);

} // namespace ductus
