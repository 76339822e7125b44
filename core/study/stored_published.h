#pragma once

#include "core/study/database.h"
#include "core/study/study.h"

namespace ductus {

/// Stores each score in place of any earlier one of its system and task.
void storeQuoted(const Database& database, const QuotedScores& scores);

QuotedScores loadQuoted(const Database& database);

} // namespace ductus
