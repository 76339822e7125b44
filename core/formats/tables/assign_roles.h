#pragma once

#include "core/formats/tables/roles.h"

namespace ductus {

/// Gives attributes their parts, and builds the corpus with the tasks that follow from them. `set` holds what
/// the files' names say of the split, if anything. The documents are left as the corpus has them. `plain` are
/// further attributes, which play no part.
Corpus assignRoles(std::vector<Document>& documents, const Roles& chosen, std::vector<Warning> warnings,
                   const Job& job, std::vector<Column> plain = {});

/// A corpus of a format that has its own target and tasks, with the `chosen` attributes in their place.
/// `source` is where messages point.
Corpus reassignRoles(Corpus corpus, const Roles& chosen, const QString& source, const Job& job);

/// A document of the corpus as a reader would give it. `source` is where messages point.
Document documentOf(const Corpus& corpus, int place, const Place& source = {});

/// The attributes that any of `documents` has, in order.
QStringList attributeNamesOf(const std::vector<Document>& documents, const Job& job);

/// Throws Error if `chosen` names a column of text or of ids, which only tables have.
void refuseColumnRoles(const Roles& chosen, const QString& source);

} // namespace ductus
