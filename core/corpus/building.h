#pragma once

#include "core/base/job.h"
#include "core/corpus/corpus.h"

#include <QMap>

#include <span>

namespace ductus {

/// A document as a reader found it.
struct Document {
    QString id;
    QString text; ///< In NFC, with LF line ends.
    QMap<QString, QString> attributes;
    Place place;
};

/// Throws Error if an id repeats within a set and genre. Readers call it before they join gold by id.
void refuseRepeatedIds(std::span<const Document> documents, const Job& job);

/// Frees the documents, which for many takes long enough to need cancelling.
void discardDocuments(std::vector<Document>& documents, const Job& job);

Error overlongDocumentError(const Place& place);
/// Throws Error if a document's text is past a limit of size_limits.h.
void limitDocumentText(const QString& text, const Place& place);

/// A corpus of `documents`, as yet without tasks. Throws Error if it is past a limit of size_limits.h.
/// `further` are attributes that the documents do not carry.
Corpus buildCorpus(const std::vector<Document>& documents, const QString& target, const Job& job,
                   std::vector<Column> further = {});

} // namespace ductus
