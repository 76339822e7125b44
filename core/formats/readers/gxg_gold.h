#pragma once

#include "core/formats/readers/format.h"

namespace ductus {

/// Submissions look just like gold, so gold must also say what it is in its name or its folder's.
bool holdsGxgGold(const SourceFile& file);

/// Finds the genre of each gold file, by its name or else by its ids, and labels that genre's test documents.
/// `allGenres` includes those with no test set, whose gold must not go to another.
void joinGxgGold(const SourceFiles& files, const QMap<QString, std::vector<Document*>>& testByGenre,
                 const QStringList& allGenres, const QString& target, std::vector<Warning>& warnings,
                 const Job& job);

} // namespace ductus
