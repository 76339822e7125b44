#pragma once

#include "core/analysis/attribution/rolling_attribution.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// The answers along one text. Each mark and row opens its passage.
Sheet rollingSheet(const AuthorshipCase& authorship, int text, const RollingAttribution& rolling);

} // namespace ductus
