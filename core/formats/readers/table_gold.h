#pragma once

#include "core/formats/readers/table_layout.h"

namespace ductus {

/// Gold often repeats the whole test table with its labels. Such a copy gives its columns to the table and is
/// removed, and so is a copy that adds nothing. Returns the files that gave labels. Throws Error at a copy
/// whose name does not say that it is gold, since it may be predictions.
QStringList mergeLabelledCopies(std::vector<CorpusTable>& tables, std::vector<Warning>& warnings);

struct TableGoldRequest {
    Roles roles; ///< As chosen or found so far.
    QString idHeading;
    DecodingOptions decoding;
    QStringList plainAttributes; ///< Those that the documents do not carry.
};

/// Labels the documents that the gold is for: the set that its name gives or else the test set, or those of an
/// unsplit table. Returns whether it was used.
bool joinTableGold(const SourceFile& file, std::vector<Document>& documents, const TableGoldRequest& request,
                   std::vector<Warning>& warnings, const Job& job);

} // namespace ductus
