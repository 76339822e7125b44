#pragma once

#include "core/paper/report.h"

namespace ductus {

/// A document for pdflatex that includes the files under figures/ and tables/.
QString latexReport(const Report& report, const DrawnFigures& figures);
/// A page that needs no other file and runs no script.
QString htmlReport(const Report& report, const DrawnFigures& figures);
/// The exhibit's table with its caption and note.
QString markdownTable(const Exhibit& exhibit);

} // namespace ductus
