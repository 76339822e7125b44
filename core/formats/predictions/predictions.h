#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

/// In quotation marks if it needs them.
QString tsvField(QString text);

/// The class, "<UNK>" for someone else, or nothing for no answer.
QString predictionField(const Run& run, int position);

/// The ids of the run's documents, or their keys if ids repeat among them.
QStringList idsToWrite(const Corpus& corpus, const Run& run);

/// A run as tab-separated `id`, `predicted` and `score`, with a header.
QByteArray predictionsTsv(const Corpus& corpus, const Run& run);

/// Writes FOLDER/TASK.tsv for each run, or FOLDER/SYSTEM/TASK.tsv if there are several systems.
void writePredictions(const Corpus& corpus, const Runs& runs, const QString& folder);

} // namespace ductus
