#pragma once

#include "core/experiment/result.h"
#include "core/report/blocks/json.h"

namespace ductus {

/// What was grouped, and into how many groups; null if each document stands alone.
QJsonValue groupsJson(const Corpus& corpus);

QJsonArray jsonCautions(const Corpus& corpus, const Result& result);

/// How well outsiders are rejected; null in a closed task or without gold.
QJsonValue jsonOutsiders(const Result& result);

/// Null for other kinds of task.
QJsonValue jsonVerification(const Result& result);

/// "results", "comparisons" and the means. The results include the other seeds among `older`.
QJsonObject resultsJson(const Corpus& corpus, const Runs& runs, const Runs& older = {});

} // namespace ductus
