#pragma once

#include "core/experiment/missing_runs.h"
#include "core/formats/predictions/submission_placing.h"
#include "core/report/blocks/table.h"

#include <QJsonObject>

namespace ductus {

/// A row for each file: its system, task, coverage and accuracy, and how it fared in the checks.
Table submissionsTable(const Corpus& corpus, const Placements& placements);

/// How many files can be scored, and what holds up the others.
QString submissionsHeadline(const Placements& placements);

/// The first `count` rows beside the documents that they were joined to, for the user to check.
Table joinedRowsTable(const Corpus& corpus, const Submission& submission, const Placement& placement,
                      int count);

/// "submissions".
QJsonObject submissionsJson(const Placements& placements);

/// A sentence for each system; empty if nothing is missing.
QString describeMissingRuns(const std::vector<MissingRun>& missing);

/// "missing".
QJsonObject missingRunsJson(const std::vector<MissingRun>& missing);

} // namespace ductus
