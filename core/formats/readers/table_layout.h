#pragma once

#include "core/formats/readers/format.h"
#include "core/formats/tables/records.h"

namespace ductus {

/// A table, and which of its columns hold the texts and their ids.
struct CorpusTable {
    const SourceFile* file = nullptr;
    Records records;
    QStringList names; ///< The attribute for each column: "column_2" if it has no heading.
    int text = -1;
    int id = -1;
    bool textIsNamed = false; ///< By a usual heading or by the user, rather than found by its content.
    QString declaredTarget;   ///< As Orange's header or an export of Ductus marks it.
    bool isOwnExport = false;

    /// The heading, or the attribute if there is none that can be shown.
    QString title(int column) const;
};

/// Finds a header by the headings that are usual or were chosen. Accepts nothing if the head has no such row.
HeaderTest corpusHeaderTest(const SourceFile& file, const ReadOptions& options);
QStringList knownCorpusHeadings(const Roles& chosen);

/// From the file's head alone. Never throws Error.
CorpusTable sampleCorpusTable(const SourceFile& file, const ReadOptions& options);
CorpusTable readCorpusTable(const SourceFile& file, const ReadOptions& options, const Job& job);

/// The attribute for each column.
QStringList attributeNamesFor(const Records& records);
/// Throws Error if two columns have the same heading.
void refuseRepeatedHeadings(const Records& records);

/// `chosen` with the attributes of `table` in the place of column numbers.
Roles withColumnNames(Roles chosen, const CorpusTable& table);

} // namespace ductus
