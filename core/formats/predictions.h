#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

/// A run as tab-separated `id`, `predicted` and `score`, with a header.
QByteArray predictionsTsv(const Corpus& corpus, const Run& run);

/// Writes FOLDER/TASK.tsv for each run, or FOLDER/SYSTEM/TASK.tsv if there are several systems.
void writePredictions(const Corpus& corpus, const Runs& runs, const QString& folder);

} // namespace ductus
