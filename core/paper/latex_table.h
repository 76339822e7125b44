#pragma once

#include "core/paper/report.h"

namespace ductus {

/// The exhibit's table for booktabs, with its caption, label and note. A wide one gets smaller type, then
/// wrapped text, and at last several parts. One that is longer than a page becomes a longtable.
QString latexTable(const Exhibit& exhibit, const PaperStyle& style);

} // namespace ductus
