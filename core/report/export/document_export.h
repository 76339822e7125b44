#pragma once

#include "core/base/output.h"
#include "core/corpus/annotations.h"
#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

struct DocumentExport {
    enum Format : std::uint8_t { Csv, JsonLines, Folder, Gxg, Pan11 };

    Destination destination;
    Format format = Csv;
    bool masked = true; ///< Without e-mail addresses and phone numbers.
    Runs runs;          ///< Whose predictions to add. They have no document in common.

    /// By the path's ending. Throws Error if it has one that names no format.
    static Format formatOf(const QString& path);
};

/// What was written, for people.
QString describeExport(const DocumentExport& request, int documentCount);

/// Writes documents with their attributes, tags and notes: all of them, or after a failure nothing.
/// A folder must be new or empty. GxG and PAN 2011 hold less, and give a sentence for each thing that changed.
QStringList exportDocuments(const Corpus& corpus, const Annotations& annotations, const Selection& documents,
                            const DocumentExport& request, const Job& job);

} // namespace ductus
