#pragma once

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

} // namespace ductus
