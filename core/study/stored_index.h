#pragma once

#include "core/corpus/word_index.h"
#include "core/study/study_file.h"

namespace ductus {

void writeWordIndex(const Database& database, const WordIndex& index, const Job& job);

/// Adds a checksum for each part that is stored.
void sealWordIndex(const Database& database, const Job& job);

/// Throws Error if what is stored does not fit the corpus.
WordIndex loadWordIndex(const StudyFile& file, const Corpus& corpus, const Job& job);

} // namespace ductus
