#pragma once

#include "core/formats/readers/format.h"

#include <QHash>

namespace ductus {

/// A file's lines as typed, less the white space at their ends and the blank ones at its end. A CR ends a line
/// only in a file with no LF.
QStringList linesOfFile(const SourceFile& file, const QString& encoding, const Job& job);

/// The documents of formats that have one on each line. They are numbered from 1 in each set.
struct LineDocuments {
    std::vector<Document> documents;
    QHash<QString, int> countInSet;

    void add(const SourceFile& file, const QString& set, int line, const QString& text, const QString& label);
    Corpus build(const SourceFiles& files, const Job& job);
};

} // namespace ductus
