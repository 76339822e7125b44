#pragma once

#include "core/formats/readers/format.h"

namespace ductus {

/// Reads the corpus in a file, folder or archive, whatever its format. Throws Error on bad input; every file
/// that is skipped, other than hidden ones and a README or licence, gets a warning.
CorpusPtr readCorpus(const QString& path, const ReadOptions& options, const Job& job);

/// The start of a source's widest table.
struct TableColumns {
    QStringList titles; ///< Each can be given as a role. Empty if the source is not tables.
    std::vector<QStringList> rows;
    int text = -1;
    int id = -1;
    bool isWorkbook = false;
};

/// Works even if the text is not recognised.
TableColumns tableColumnsAt(const QString& path, const ReadOptions& options, const Job& job);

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
