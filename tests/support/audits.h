#pragma once

#include "core/analysis/audit/audit.h"
#include "tests/support/corpora.h"

namespace ductus {

/// A document for genreCorpus(), in the set "training" or "test".
Document genreDocument(const QString& genre, const QString& set, const QString& gender, const QString& text);

/// genreDocuments() with two flaws. Diary's last test document copies its first in training. And blog has 40
/// more documents on each side, in which F write "dunque" and M "quindi" in training, and the reverse in test.
std::vector<Document> flawedDocuments();

/// The corpus's findings of one kind, by their place.
QMap<QString, Finding> findingsOf(const Corpus& corpus, const QString& kind);
QStringList instanceNames(const Finding& finding);

} // namespace ductus
