#pragma once

#include "core/report/attribute/case_report.h"

namespace ductus {

/// caseReportOf() with the mask applied to all of it.
CaseReport maskedCaseReport(const AuthorshipCase& authorship, const std::vector<int>& texts,
                            const std::vector<RollingAttribution>& rolling, const ContactMask& mask,
                            const Job& job);

} // namespace ductus
