#pragma once

#include "core/base/output.h"
#include "core/paper/report.h"

namespace ductus {

struct WrittenReport {
    QStringList paths;
    QStringList removed; ///< The paths of the files of pins that are gone.
    QStringList changed; ///< The names of the exhibits whose data differ from what the folder had.
};

/// Writes every file of the report under `folder`, as writeOutput() does.
WrittenReport writeReport(const Report& report, const DrawnFigures& figures, Destination folder,
                          const Job& job);

/// What the export changed beyond writing, in sentences; empty if nothing.
QString describeChanges(const WrittenReport& written);

} // namespace ductus
