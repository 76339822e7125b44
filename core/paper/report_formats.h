#pragma once

#include "core/paper/report.h"

namespace ductus {

/// A document for pdflatex that includes the files under figures/ and tables/.
QString latexReport(const Report& report);
/// The float of a figure with its caption and label: at its true size, unless that is more than a page holds.
QString latexFigure(const Exhibit& exhibit, QSizeF size, const PaperStyle& style);
/// A macro for each pinned number; empty if there is none.
QString latexNumbers(const Report& report);
/// For the clipboard, from which a word processor takes it as a table.
QString htmlTableDocument(Table table);
/// A page that needs no other file and runs no script.
QString htmlReport(const Report& report, const DrawnFigures& figures);
/// The exhibit's table with its caption and note.
QString markdownTable(const Exhibit& exhibit);

} // namespace ductus
