#pragma once

#include "core/study/database.h"

#include <QStringList>

namespace ductus {

// A study has a checksum for each table that is loaded whole, and for each part that is loaded on demand.

namespace study_tables {
inline const QStringList corpus{"corpus", "attributes", "warnings", "corpus_details", "revisions", "layers"};
inline const QStringList revisions{"revisions"};
inline const QStringList layers{"layers"};
inline const QStringList runs{"tasks", "folds", "runs", "run_models"};
inline const QStringList published{"quoted"};
inline const QStringList annotations{"tags", "tagged", "notes", "filters", "paper"};
inline const QStringList history{"history"};
inline const QStringList all = corpus + runs + published + annotations + history;
} // namespace study_tables

/// Of all rows of `tables`. One that the file lacks counts as empty.
QByteArray digestOfTables(const Database& database, const QStringList& tables);

void writeChecksum(const Database& database, const QString& name, const QByteArray& checksum);
/// Nothing in format 1, which has no checksums. Throws Error if it is missing in any other.
std::optional<QByteArray> storedChecksum(const Database& database, const QString& name);
/// Throws Error if what was read differs from what was written.
void verifyChecksum(const Database& database, const QString& name, const QByteArray& checksum);
Error changedBytesError(const Database& database);

void sealTables(const Database& database, const QStringList& tables);
void verifyTables(const Database& database, const QStringList& tables);

} // namespace ductus
