#pragma once

#include "core/report/blocks/sheet.h"

#include <QJsonObject>

namespace ductus {

// One system's results on collections of verification problems.

/// Some of them must have gold.
Sheet problemsSummary(const Corpus& corpus, const Results& results);
Table problemsTable(const Corpus& corpus, const Results& results);
/// The keys that they add to "verification", or give their official meaning.
QJsonObject problemsJson(const Result& result);

} // namespace ductus
