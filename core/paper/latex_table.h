#pragma once

#include "core/paper/report.h"

namespace ductus {

/// How latexTable() sets a table, in points.
struct TableLayout {
    struct Column {
        double width = 0;
        bool wraps = false;
    };

    double typeSize = 0;
    double gap = 0; ///< Between columns.
    std::vector<Column> columns;
    std::vector<std::vector<int>> parts; ///< The columns of each.
};

TableLayout tableLayout(const Exhibit& exhibit, const PaperStyle& style);

/// The exhibit's table for booktabs, with its caption, label and note. A wide one gets smaller type, then
/// wrapped text, and at last several parts. One that is longer than a page becomes a longtable.
QString latexTable(const Exhibit& exhibit, const PaperStyle& style);

} // namespace ductus
