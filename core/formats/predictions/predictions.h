#pragma once

#include "core/base/output.h"
#include "core/corpus/contact_mask.h"
#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

/// The class, "<UNK>" for someone else, or nothing for no answer.
QString predictionField(const Run& run, int position, const ContactMask& mask);

/// The ids of the run's documents, or their keys if ids repeat among them.
QStringList idsToWrite(const Corpus& corpus, const Run& run, const ContactMask& mask);

/// A run as tab-separated `id`, `predicted` and `score`, with a header.
QByteArray predictionsTsv(const Corpus& corpus, const Run& run, const ContactMask& mask);

/// `name` as a file, in a folder named after the run's system if `runs` have several.
QString predictionsPath(const Runs& runs, const Run& run, const QString& name);

/// TASK.tsv for each run, or TASK.seedN.tsv where there are several seeds.
OutputFiles predictionFiles(const Corpus& corpus, const Runs& runs, const ContactMask& mask);

} // namespace ductus
