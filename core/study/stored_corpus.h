#pragma once

#include "core/base/job.h"
#include "core/corpus/corpus.h"
#include "core/study/database.h"

namespace ductus {

using DatabasePtr = std::shared_ptr<const Database>;

void writeCorpus(const Database& database, const Corpus& corpus, const Job& job);

/// Text stays in the file and is read as it is asked for.
Corpus loadCorpus(const DatabasePtr& database, const Job& job);

/// Returns the task's row.
qint64 writeTask(const Database& database, const Task& task, bool ofCorpus);
Task loadTask(const Database& database, qint64 row, const Corpus& corpus);

QByteArray storedNames(const QStringList& names);
QStringList namesFrom(const QByteArray& stored);

} // namespace ductus
