#pragma once

#include "core/formats/readers/format.h"

namespace ductus {

/// Reads the corpus in a file, folder or archive, whatever its format. Throws Error on bad input; every file
/// that is skipped, other than hidden ones and a README or licence, gets a warning.
CorpusPtr readCorpus(const QString& path, const ReadOptions& options, const Job& job);

/// The headings of a source that is one table or several, even if its text is not recognised; else empty.
QStringList tableColumnsAt(const QString& path, const ReadOptions& options, const Job& job);

/// An invented corpus that comes with Ductus.
struct Sample {
    QString name;
    QString title;
    QString path;
};

std::vector<Sample> samples();

/// The path of the sample of that name, or of the first.
QString samplePath(const QString& name = {});

} // namespace ductus
