#pragma once

#include "core/corpus/revisions.h"

namespace ductus {

/// The next revision of `corpus`. Adds a warning for what the user may not have meant. Throws Error if the edit
/// would change nothing, or leave no document.
CorpusPtr withEdit(const CorpusPtr& corpus, CorpusEdit edit, std::vector<Warning>& warnings, const Job& job);

/// A label as it was typed, in the form that classes have.
QString labelFrom(const QString& typed);

// Each leaves out the documents that it would not change.

/// An empty label takes theirs off.
CorpusEdit editToRelabel(const Corpus& corpus, const Selection& documents, const QString& label);
/// It merges if `to` is a class already. Throws Error if `from` is none.
CorpusEdit editToRename(const Corpus& corpus, const QString& from, const QString& to);
CorpusEdit editToExclude(const Corpus& corpus, const Selection& documents);
CorpusEdit editToInclude(const Corpus& corpus, const Selection& documents);

} // namespace ductus
