#pragma once

#include "core/base/output.h"
#include "core/paper/report.h"

namespace ductus {

/// Writes every file of the report under `folder`, as writeOutput() does.
QStringList writeReport(const Report& report, const DrawnFigures& figures, Destination folder, const Job& job);

} // namespace ductus
