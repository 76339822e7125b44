#pragma once

#include "core/corpus/building.h"

namespace ductus {

/// A keyword or label without a stray full stop after it, and with any full-width letters as plain ones.
QString plainKeyword(const QString& value);

/// Gives values of `attributeName` that differ only in letter case their commonest spelling, with a warning.
void unifyLetterCase(std::vector<Document>& documents, const QString& attributeName,
                     std::vector<Warning>& warnings);

/// The same, and likewise for `F` beside `female`. Other labels that look like abbreviations or slips get a
/// warning and stay apart.
void unifyLabels(std::vector<Document>& documents, const QString& target, std::vector<Warning>& warnings);

} // namespace ductus
