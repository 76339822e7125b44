#pragma once

#include "core/study/database.h"

namespace ductus {

/// The study format that this version writes. See docs/studies.md before changing anything stored.
constexpr int studyFormatVersion = 1;

void createSchema(const Database& database);

/// Throws Error unless the file is a study in a format that this version knows.
void requireKnownSchema(const Database& database, const QString& path);

} // namespace ductus
