#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/formats/decoders/decoder.h"
#include "core/text/decoding.h"

#include <QSet>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace ductus {

/// A table as people save it: CSV, TSV, JSON Lines or a workbook's sheet.
struct Records {
    /// All rows have as many cells, and none is wholly empty.
    using Row = TableRow;

    QString file;
    QStringList headings; ///< Empty if there is no header. In JSON, the keys; nested ones as "outer.inner".
    int headerLine = 0;
    std::vector<Row> rows;
    std::vector<Warning> warnings;
    QString syntax; ///< The delimiter, "json" or "xlsx".
    QString sheet;
    QSet<int> listColumns; ///< Those with JSON lists.

    /// The column of the first of `names` that there is, or -1. Throws Error if two have that heading.
    int column(const QStringList& names) const;
};

constexpr int maxTableColumns = 20'000;
/// These throw Error if a table has too many.
void limitTableCells(const QString& file, qint64 cells);
void limitTableLines(const QString& file, qint64 lines);

/// A heading without what people vary: letter case, and the spaces, hyphens and underscores in it.
QString plainHeading(const QString& heading);

/// Whether a heading begins or ends with "id" or "index", as "idtwitter" and "Tweet index" do.
bool mayHeadIds(const QString& heading);

/// Tells a header from a title above it, and from a row of data.
using HeaderTest = std::function<bool(const QStringList& cells)>;

/// Accepts a row that has any of `names`.
HeaderTest hasAnyHeading(const QStringList& names);

/// Whether a header of one cell will do, where no row of several is a header.
enum class LoneColumn : std::uint8_t { Refused, Allowed };

/// The table in the start of a file, whose rows may differ in their number of cells. Never throws Error.
Records sampleRecords(const QString& head, const HeaderTest& isHeader, LoneColumn lone = LoneColumn::Refused);
/// Its headings; empty if there are none.
QStringList headingsIn(const QString& head, const HeaderTest& isHeader, LoneColumn lone = LoneColumn::Refused);

/// `text` is as readTextFile() gives it. The header is sought in the first rows, and tells the delimiter. Cells
/// that are not quoted are trimmed. Throws Error, with the line, at a stray quotation mark or a row with
/// another number of cells.
Records parseRecords(const QString& file, const QString& text, const HeaderTest& isHeader,
                     LoneColumn lone = LoneColumn::Refused);

/// The same for an identified file, which may be long or a workbook. Cells keep their spaces, unless the header
/// shows that the file is padded.
Records readRecords(const SourceFile& file, const DecodingOptions& options, const HeaderTest& isHeader,
                    LoneColumn lone, const Job& job);

/// A finite number with a decimal point or a decimal comma, and no separator of thousands.
std::optional<double> numberIn(const QString& cell);

/// An id as it was before a spreadsheet made "12.0" of 12.
QString idIn(const QString& cell);

} // namespace ductus
