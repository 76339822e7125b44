#pragma once

#include <QString>

namespace ductus {

/// Whether more than `most` combining marks follow each other anywhere in the text.
bool hasMarksInARow(QStringView text, int most);

/// The canonically equivalent text whose long runs of marks are in canonical order. Normalising sorts marks by
/// insertion, which would otherwise take quadratic time.
QString withLongMarkRunsOrdered(QString text);

} // namespace ductus
