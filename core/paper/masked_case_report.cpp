#include "core/paper/masked_case_report.h"

#include "core/paper/stored_block.h"

namespace ductus {

CaseReport maskedCaseReport(const AuthorshipCase& authorship, const std::vector<int>& texts,
                            const std::vector<RollingAttribution>& rolling, const ContactMask& mask,
                            const Job& job)
{
    CaseReport report = caseReportOf(authorship, texts, rolling, mask, job);
    report.origin = mask(report.origin);
    for (Sheet& section : report.sections) {
        section = withSheetMasked(std::move(section), mask);
        section.title = mask(section.title);
    }
    return report;
}

} // namespace ductus
