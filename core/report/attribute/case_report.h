#pragma once

#include "core/analysis/attribution/rolling_attribution.h"
#include "core/corpus/contact_mask.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// A case for a reader who has not seen the program: question, material, method, validation, result and limits.
struct CaseReport {
    QString title;
    QString origin;
    std::vector<Sheet> sections;
    QByteArray knownTexts; ///< CSV: every known text with its hash. The report has the hash of this.
    QMap<QString, QString> pseudonyms; ///< Of the authors that have one. For the examiner, and never printed.
    Language language = currentLanguage();
};

inline const QString caseReportPdf = QStringLiteral("case-report.pdf");
inline const QString knownTextsFile = QStringLiteral("known-texts.csv");

/// On some of the questioned `texts`. `rolling` has an item for each of them, or is empty. `mask` is applied
/// to `knownTexts`, and left for the caller to apply to the sections.
CaseReport caseReportOf(const AuthorshipCase& authorship, const std::vector<int>& texts,
                        const std::vector<RollingAttribution>& rolling, const ContactMask& mask,
                        const Job& job);

} // namespace ductus
