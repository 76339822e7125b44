#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/text/decoding.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace ductus {

/// A table as people save it: CSV with commas or semicolons, TSV, or JSON Lines.
struct Records {
    struct Row {
        int line = 0;
        QStringList cells; ///< All rows have as many, and none is wholly empty. Quoted cells keep their spaces.
    };

    QString file;
    QStringList headings; ///< Empty if there is no header. In JSON, the keys; nested ones as "outer.inner".
    int headerLine = 0;
    std::vector<Row> rows;
    std::vector<Warning> warnings;

    /// The column of the first of `names` that there is, or -1. Throws Error if two have that heading.
    int column(const QStringList& names) const;
};

/// A heading without what people vary: letter case, and the spaces, hyphens and underscores in it.
QString plainHeading(const QString& heading);

/// Tells a header from a title above it, and from a row of data.
using HeaderTest = std::function<bool(const QStringList& cells)>;

/// Accepts a row that has any of `names`.
HeaderTest hasAnyHeading(const QStringList& names);

/// Whether a header of one cell will do, where no row of several is a header.
enum class LoneColumn : std::uint8_t { Refused, Allowed };

/// The headings, judged from the start of a file alone; empty if there are none. Never throws.
QStringList headingsIn(const QString& head, const HeaderTest& isHeader, LoneColumn lone = LoneColumn::Refused);

/// `text` is as readTextFile() gives it. The header is sought in the first rows, and tells the delimiter.
/// Throws Error, with the line, at a stray quotation mark or a row with another number of cells.
Records parseRecords(const QString& file, const QString& text, const HeaderTest& isHeader,
                     LoneColumn lone = LoneColumn::Refused);

/// The same for a text that may be long.
Records parseRecords(const QString& file, const TextInPieces& text, const HeaderTest& isHeader, LoneColumn lone,
                     const Job& job);

/// A finite number with a decimal point or a decimal comma, and no separator of thousands.
std::optional<double> numberIn(const QString& cell);

/// An id as it was before a spreadsheet made "12.0" of 12.
QString idIn(const QString& cell);

} // namespace ductus
