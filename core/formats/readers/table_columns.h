#pragma once

#include "core/formats/readers/format.h"

namespace ductus {

/// The start of a source's widest table.
struct TableColumns {
    QStringList titles; ///< Each can be given as a role. Empty if the source is not tables.
    std::vector<QStringList> rows;
    int text = -1;
    int id = -1;
    bool isWorkbook = false;
};

/// Works even if the text is not recognised.
TableColumns tableColumnsAt(const QString& path, const ReadOptions& options, const Job& job);

} // namespace ductus
