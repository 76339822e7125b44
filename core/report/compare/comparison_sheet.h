#pragma once

#include "core/analysis/ranking/system_comparison.h"
#include "core/report/blocks/sheet.h"

#include <QJsonObject>

namespace ductus {

/// Two systems before and after, on development tasks first: the differences, and the documents fixed and
/// broken.
Sheet comparisonSheet(const Corpus& corpus, const BeforeAndAfter& compared);

/// "before", "after", "measure", "tasks", "means" and more; see docs/systems.md#comparing-two-systems.
QJsonObject comparisonJson(const Corpus& corpus, const BeforeAndAfter& compared);

} // namespace ductus
