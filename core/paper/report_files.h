#pragma once

#include "core/base/job.h"
#include "core/paper/report.h"

namespace ductus {

/// Writes every file of the report under `folder` and returns their paths. After a failure or a cancellation,
/// the files there are as they were. Other files there are left alone.
QStringList writeReport(const Report& report, const DrawnFigures& figures, const QString& folder,
                        const Job& job);

} // namespace ductus
