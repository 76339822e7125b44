#pragma once

#include "core/formats/tables/roles.h"

namespace ductus {

/// Whether a label, or the name of a folder or file, says that the author is not known.
bool namesQuestionedTexts(const QString& name);

/// Empties the labels that stand for none, such as "?", "NA", "disputed" and a whole test set's "-1", unless
/// `chosen` keeps them.
void clearMissingLabels(std::vector<Document>& documents, const QString& target, const Roles& chosen,
                        std::vector<Warning>& warnings, const Job& job);

/// Takes one label against the rest if `chosen` says so. Otherwise throws Error if documents have several
/// labels.
void settleSeveralLabels(std::vector<Document>& documents, const QString& target, const Roles& chosen,
                         const Job& job);

} // namespace ductus
