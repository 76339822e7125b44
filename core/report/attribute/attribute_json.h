#pragma once

#include "core/analysis/attribution/rolling_attribution.h"

#include <QJsonObject>

namespace ductus {

/// `verdicts`, `validation` and `authors`. `rolling` has an item for each text, or is empty.
QJsonObject attributionJson(const AuthorshipCase& authorship, const std::vector<RollingAttribution>& rolling);

} // namespace ductus
