#pragma once

#include "core/base/job.h"
#include "core/corpus/corpus.h"
#include "core/study/study_file.h"

namespace ductus {

void writeCorpus(const Database& database, const Corpus& corpus, const Job& job);

/// What format 1 lacks of a corpus.
void writeCorpusDetails(const Database& database, const Corpus& corpus);

/// Text stays in the file and is read as it is asked for. In format 1 the corpus has no groups yet.
Corpus loadCorpus(const StudyFilePtr& file, const Database& database, const Job& job);

/// Returns the task's row.
qint64 writeTask(const Database& database, const Task& task, bool ofCorpus);
Task loadTask(const Database& database, qint64 row, const Corpus& corpus);

QByteArray storedNames(const QStringList& names);
QStringList namesFrom(const QByteArray& stored);

} // namespace ductus
