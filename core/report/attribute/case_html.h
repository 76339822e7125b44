#pragma once

#include "core/report/attribute/case_report.h"

namespace ductus {

/// The report's figures, in their order.
std::vector<const Figure*> figuresOf(const CaseReport& report);

/// A page that needs no other file and runs no script, in the part of HTML that Qt can print too.
/// `imageSources` has one for each figure.
QString caseHtml(const CaseReport& report, const QStringList& imageSources);

} // namespace ductus
