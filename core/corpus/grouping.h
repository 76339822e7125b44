#pragma once

#include "core/corpus/corpus.h"

namespace ductus {

/// As the attribute to group by: make no groups of any kind.
inline const QString noGroups = QStringLiteral("none");

/// Finds the corpus's groups and last lines, and keeps the groups together in every task whose split is not
/// given. `chosen` is the attribute to group by; empty to find it from the data. Groups that the corpus has
/// already, such as a reader's threads, are kept.
void groupDocuments(Corpus& corpus, const QString& chosen, const Job& job);

/// Only finds them. Without `comparingTexts` no text is read, so there are no copies and no last lines.
void findGroups(Corpus& corpus, const QString& chosen, bool comparingTexts, const Job& job);

/// Puts the documents that edits have appended into groups, by the rules that grouped the others. `roots` has,
/// for each of them, the document that it was cut from, or itself.
void extendGroups(Corpus& corpus, const std::vector<int>& roots, const Job& job);

/// A sentence on what was grouped; empty if nothing was.
QString describeGroups(const Corpus& corpus);

} // namespace ductus
