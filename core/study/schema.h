#pragma once

#include "core/study/database.h"

namespace ductus {

/// The study format that this version writes. See docs/studies.md before changing anything stored.
constexpr int studyFormatVersion = 2;

void createSchema(const Database& database);
/// Adds the tables and columns that format 1 lacks, and leaves them empty.
void upgradeSchema(const Database& database);

int formatOf(const Database& database);
bool hasTable(const Database& database, const QString& name);

/// Throws Error unless the file is a study in a format that this version knows.
void requireKnownSchema(const Database& database, const QString& path);

} // namespace ductus
