#pragma once

#include "core/report/export/document_export.h"
#include "core/text/contacts.h"

#include <QDir>

namespace ductus {

/// Documents on their way into the format of a shared task.
struct SharedTaskExport {
    const Corpus& corpus;
    const Selection& documents;
    bool masked = true;

    QString shown(const QString& text) const { return masked ? withContactsMasked(text) : text; }
    QString distinctValue(const Column& column, int document) const
    {
        return masked ? maskedButDistinct(column, document) : column.valueOf(document);
    }
    QString label(int document) const { return distinctValue(corpus.classes(), document); }
};

// These fill an empty folder and read it back. They throw Error if a text or label would come back changed,
// and return a sentence for whatever else differs, such as ids and tasks.

QStringList writeAsGxg(const SharedTaskExport& exported, const QDir& folder, const Job& job);
QStringList writeAsPan11(const SharedTaskExport& exported, const QDir& folder, const Job& job);

} // namespace ductus
