#pragma once

#include "core/study/database.h"
#include "core/study/study.h"

namespace ductus {

/// Stores each score in place of any earlier one of its system and task.
void writePublished(const Database& database, const PublishedScores& scores);

PublishedScores loadPublished(const Database& database);

} // namespace ductus
