#pragma once

#include "core/formats/decoders/decoder.h"
#include "core/text/decoding.h"

namespace ductus {

/// What the first row of a CSV or TSV file shows of how it was written.
struct Dialect {
    char delimiter = '\t';
    int width = 0;
    bool trimsCells = true; ///< Otherwise the spaces around a cell that is not quoted are part of it.
    bool quotesHeader = false;
};

/// The rows from the line of `start` on. Whether quotation marks enclose cells or are only text is decided
/// once, for all of them. Throws Error if they can be neither.
std::vector<TableRow> delimitedRows(const Place& start, const TextInPieces& text, const Dialect& dialect,
                                    std::vector<Warning>& warnings);

/// The rows that are not blank in the start of a file, with trimmed cells. The last may be cut short.
std::vector<TableRow> sampleDelimitedRows(QStringView text, char delimiter);

/// The trimmed cells of one line, taken as typed where it is not well quoted.
QStringList cellsOfLine(QStringView line, char delimiter);

bool isBlankCell(const QString& cell);
int filledCells(const QStringList& cells);

} // namespace ductus
