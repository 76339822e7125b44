#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/base/packed_strings.h"
#include "core/formats/source/source_file.h"

#include <QMap>
#include <QStringList>

#include <vector>

namespace ductus {

struct TableRow {
    int line = 0; ///< In a workbook, the row's number.
    PackedStrings cells;
};

struct DecodingOptions {
    QString encoding = "UTF-8";  ///< Of the files that are not UTF-8 and do not declare another.
    QString sheet;               ///< By name or number, in a workbook that has several.
    bool wantsOnlyStart = false; ///< The first rows will do.
};

/// A file's text or its rows, in NFC with LF line ends.
struct DecodedFile {
    QString text;
    std::vector<TableRow> rows; ///< All have as many cells.
    QString sheet;
    QMap<QString, QString> attributes; ///< What the file says of itself, such as its author.
    std::vector<Warning> warnings;
};

/// Turns the bytes of one kind of file into text or rows. Plain text needs none.
struct FileDecoder {
    /// A kind that gives Nothing is known only so that decode() can say how to convert it.
    enum Yield : std::uint8_t { Text, Rows, Nothing };

    QString name;
    Yield yield = Text;
    /// From the ending of the file's name, in lower case, and its first bytes.
    bool (*recognises)(const QString& ending, const QByteArray& start) = nullptr;
    DecodedFile (*decode)(const SourceFile& file, const DecodingOptions& options, const Job& job) = nullptr;
};

/// Sets the file's decoder and its head. A workbook's head is its first rows as TSV; any other decoded file, or
/// a workbook that cannot be read, has none.
void identifyFile(SourceFile& file, const QByteArray& start, const DecodingOptions& options, const Job& job);
/// A file on disk, identified.
SourceFile identifiedFile(const QString& path, const DecodingOptions& options, const Job& job);

bool yields(const SourceFile& file, FileDecoder::Yield yield);

/// The content of an identified file. Throws Error if it is damaged, past a limit or of a kind that is not
/// read.
DecodedFile decodeFile(const SourceFile& file, const DecodingOptions& options, const Job& job);
/// The same with any rows written as TSV, each on the line of its number.
QString decodeAsText(const SourceFile& file, const DecodingOptions& options, const Job& job);

/// In quotation marks if it needs them.
QString tsvField(QString text);

/// Throws Error once a text that is being decoded is longer than a document may be.
void limitDecodedLength(qsizetype length, const QString& path);

} // namespace ductus
