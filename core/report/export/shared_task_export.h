#pragma once

#include "core/corpus/contact_mask.h"
#include "core/report/export/document_export.h"

#include <QDir>

namespace ductus {

/// Documents on their way into the format of a shared task.
struct SharedTaskExport {
    const Corpus& corpus;
    const Selection& documents;
    ContactMask mask;

    QString label(int document) const { return mask.value(corpus.classes(), document); }
    QString text(int document) const { return mask.inDocument(corpus.text(document)); }
};

// These fill an empty folder and read it back. They throw Error if a text or label would come back changed,
// and return a sentence for whatever else differs, such as ids and tasks.

QStringList writeAsGxg(const SharedTaskExport& exported, const QDir& folder, const Job& job);
QStringList writeAsPan11(const SharedTaskExport& exported, const QDir& folder, const Job& job);

} // namespace ductus
