#pragma once

#include "core/experiment/result.h"
#include "core/report/blocks/json.h"

namespace ductus {

/// How well outsiders are rejected; null in a closed task or without gold.
QJsonValue jsonOutsiders(const Result& result);

/// Null for other kinds of task.
QJsonValue jsonVerification(const Result& result);

/// "results", "genre_means" and "comparisons".
QJsonObject resultsJson(const Corpus& corpus, const Runs& runs);

} // namespace ductus
