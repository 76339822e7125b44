#pragma once

#include "core/corpus/corpus.h"
#include "core/study/study_file.h"

namespace ductus {

void writeTexts(const Database& database, const Corpus& corpus, const Job& job);
/// Adds a checksum for each text that is stored.
void sealTexts(const Database& database, int count, const Job& job);

/// They stay in the file, and each is checked as it is read. `database` is the file's.
std::shared_ptr<const TextStore> storedTexts(const StudyFilePtr& file, const Database& database, int count);

} // namespace ductus
