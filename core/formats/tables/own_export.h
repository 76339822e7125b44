#pragma once

#include "core/formats/tables/records.h"

namespace ductus {

// What an export of documents adds to a table, and how reading takes it away again.

/// The column that names the target, which an export has where the headings would suggest another.
inline const QString exportedTargetHeading = QStringLiteral("ductus_target");

/// The text with an apostrophe before it if a spreadsheet would run it as a formula. One that already begins so
/// gets another, so that this can be undone.
QString inertInSpreadsheet(QString text);

struct OwnExport {
    QString target; ///< Empty if the headings tell.
};

/// If Ductus exported the table, gives its cells back their text and drops the columns that say nothing.
std::optional<OwnExport> restoreOwnExport(Records& records);

} // namespace ductus
