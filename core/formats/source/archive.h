#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/formats/source/source_file.h"

#include <QMap>

namespace ductus {

/// Whether bytes begin as a zip, tar or 7z archive does, or as a compressed file.
bool startsLikeArchive(const QByteArray& start);

/// A name without the endings of archives: "corpus" for "corpus.tar.gz", and "a.csv" for "a.csv.gz".
QString withoutArchiveEnding(const QString& name);

/// How much the archives of one source may still give.
struct ArchiveBudget {
    qint64 storedBytes = 0; ///< Of the archives on disk.
    qint64 expandedBytes = 0;
    int files = 0;
};

struct ArchiveContents {
    QMap<QString, QByteArray> files; ///< By their paths in the archive.
    bool isLoneFile = false;         ///< It is one compressed file, not an archive of named ones.
    bool listsItsRoot = false;       ///< It was made of ".", so that no folder wraps the files.
    std::vector<Warning> warnings;
};

/// Reads all of an archive into memory. Throws Error if it is damaged, encrypted or past a limit.
ArchiveContents readArchive(const SourceFile& file, ArchiveBudget& budget, const Job& job);

} // namespace ductus
