#pragma once

#include "core/analysis/audit/audit.h"
#include "core/report/blocks/sheet.h"

#include <QJsonObject>

namespace ductus {

/// How many findings there are, and of how many kinds.
QString auditHeadline(const std::vector<Finding>& findings);
/// A row for each finding, in order.
Table findingsTable(const std::vector<Finding>& findings);
/// The headline and the table.
Sheet auditSheet(const std::vector<Finding>& findings);
/// The finding at `number` in the audit, with a way to its details.
Step findingStep(const Finding& finding, int number);
/// The same as a list of steps, for the window.
Sheet findingsSheet(const std::vector<Finding>& findings);
/// One finding: its summary, its check's definition and its instances.
Sheet findingSheet(const Finding& finding);
/// Every check with its definition, whether or not it found anything.
Sheet checksSheet(const std::vector<Finding>& findings);

/// The finding's documents with their counterparts, which is what there is to leave out.
Link involvedLink(const Finding& finding);

/// "findings" and "checks".
QJsonObject auditJson(const Corpus& corpus, const std::vector<Finding>& findings);

} // namespace ductus
