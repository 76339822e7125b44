#pragma once

#include "core/study/study.h"
#include "core/study/study_file.h"

namespace ductus {

// What the functions that change a study have in common.

/// In one transaction, if the study has a file. That migrates one of format 1.
void writeToStudyFile(const Study& study, const QStringList& tables, const Job& job,
                      const StudyFile::Use& change);

void sealCorpusAndTables(const Database& database, const Corpus& corpus, const Job& job);

QStringList editHashesOf(const Corpus& corpus);

} // namespace ductus
