#include "core/formats/tables/records.h"

#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/formats/tables/delimited_text.h"
#include "core/formats/tables/json_records.h"
#include "core/formats/tables/table_start.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace ductus {
namespace {

constexpr int maxTableLines = 10'000'000;

struct TableRequest {
    const HeaderTest& isHeader;
    LoneColumn lone;
    bool keepsSpaces = false;
};

void fitToWidth(TableRow& row, int width, const Records& records)
{
    while (row.cells.size() > width && isBlankCell(row.cells.last()))
        row.cells.resize(row.cells.size() - 1);
    // Editors strip the tabs before empty last cells.
    if (records.syntax == u"\t" && row.cells.size() > 1 && row.cells.size() < width)
        row.cells.resize(width);
    if (row.cells.size() != width) {
        throw Error({records.file, row.line},
                    tr("This row has %1, but the table has %2.")
                        .arg(counted(row.cells.size(), "%n cell", "%n cells"),
                             counted(width, "%n column", "%n columns")),
                    tr("Put a cell that holds the delimiter or a line break in quotation marks."));
    }
}

/// Gives every row the first one's number of cells, less the columns at either side that are wholly empty, and
/// takes the header off.
void squareOff(Records& records, const TableStart& start, const Job& job)
{
    std::erase_if(records.rows, [&](const TableRow& row) {
        job.throwIfCancelled();
        return isBlankCell(row.cells.value(0)) && filledCells(row.cells.toList()) == 0;
    });
    if (records.rows.empty())
        throw emptyFileError(records.file);
    const auto isUnused = [&](int column) {
        return std::ranges::all_of(records.rows,
                                   [&](const TableRow& row) { return isBlankCell(row.cells.value(column)); });
    };
    int width = sizeOf(records.rows[0].cells);
    while (width > 1 && isUnused(width - 1))
        --width;
    int margin = 0;
    while (margin < width - 1 && isUnused(margin))
        ++margin;
    if (width > maxTableColumns)
        throw Error({records.file, start.line},
                    tr("The table has more than the limit of %1 columns.").arg(formatCount(maxTableColumns)));
    limitTableCells(records.file, qint64(records.rows.size()) * width);
    for (TableRow& row : records.rows) {
        fitToWidth(row, width, records);
        row.cells.remove(0, margin);
    }
    if (!start.isHeader)
        return;
    for (const QString& heading : records.rows[0].cells.toList())
        records.headings.append(heading.trimmed());
    records.headerLine = start.line;
    records.rows.erase(records.rows.begin());
}

Warning titleWarning(const Place& start)
{
    return {start, tr("The table starts here; what stands above was taken for a title.")};
}

Records recordsOfSheet(const QString& file, DecodedFile sheet, const TableRequest& request, const Job& job)
{
    Records records{.file = file,
                    .rows = std::move(sheet.rows),
                    .warnings = std::move(sheet.warnings),
                    .syntax = "xlsx",
                    .sheet = sheet.sheet};
    std::vector<TableRow>& rows = records.rows;
    if (rows.empty())
        throw emptyFileError(file);
    const auto top = rows.begin() + std::min(sizeOf(rows), maxLinesAboveHeader);
    const auto isWide = [](const TableRow& row) { return filledCells(row.cells.toList()) > 1; };
    auto first = std::find_if(rows.begin(), top, [&](const TableRow& row) {
        return isWide(row) && request.isHeader(row.cells.toList());
    });
    if (first == top && request.lone == LoneColumn::Allowed && request.isHeader(rows[0].cells.toList()))
        first = rows.begin();
    const bool hasHeader = first != top;
    if (!hasHeader)
        first = std::find_if(rows.begin(), top, isWide);
    if (first != top && first != rows.begin()) {
        records.warnings.push_back(titleWarning({file, first->line}));
        rows.erase(rows.begin(), first);
    }
    squareOff(records, {.line = rows[0].line, .isHeader = hasHeader}, job);
    return records;
}

/// Enough of a text to tell its kind and find its header.
QString topOfTable(const TextInPieces& text)
{
    QString top;
    text([&](const QString& piece) {
        top += QString(piece).replace('\r', '\n');
        return top.count('\n') < maxLinesAboveHeader || top.size() < textHeadBytes;
    });
    return top;
}

/// R's write.table() numbers the rows, and gives those numbers no cell in its quoted header.
bool hasRowNames(const std::vector<TableRow>& rows)
{
    return rows.size() > 2 && std::all_of(rows.begin() + 1, rows.end(), [&](const TableRow& row) {
               return row.cells.isEmpty() || (row.cells.size() == rows[0].cells.size() + 1 &&
                                              row.cells[0].toInt() > 0 && !isBlankCell(row.cells.last()));
           });
}

Records recordsOfDelimited(const QString& file, const TextInPieces& text, const QString& top,
                           const TableRequest& request, const Job& job)
{
    const TableStart start = tableStartIn(top, request.isHeader, request.lone);
    if (start.cells.isEmpty())
        throw Error({file, 1}, tr("This is not a table: none of its first lines has two columns."),
                    tr("Separate the columns by tabs, commas or semicolons."));
    const QList<QStringView> lines = QStringView(top).split(u'\n');
    const QStringView first = lines.value(start.line - 1);
    const QList<QStringView> typed = first.split(QChar(start.delimiter));
    const auto isPadded = [](QStringView cell) { return cell.trimmed().size() < cell.size(); };
    const bool hasPadding = start.isHeader ? std::ranges::any_of(typed, isPadded)
                                           : std::all_of(typed.begin() + 1, typed.end(), isPadded);
    const Dialect dialect{start.delimiter, sizeOf(start.cells), hasPadding || !request.keepsSpaces,
                          start.isHeader && first.contains(u'"')};
    Records records{.file = file, .syntax = QChar(start.delimiter)};
    records.rows = delimitedRows({file, start.line}, text, dialect, records.warnings);
    if (dialect.quotesHeader && hasRowNames(records.rows))
        records.rows[0].cells = QStringList{QString()} + records.rows[0].cells.toList();
    squareOff(records, start, job);
    static const QRegularExpression content(R"([^\s,;|"])");
    if (start.line > 1 && top.section('\n', 0, start.line - 2).contains(content))
        records.warnings.push_back(titleWarning({file, start.line}));
    return records;
}

Records recordsOfText(const QString& file, const TextInPieces& text, const TableRequest& request,
                      const Job& job)
{
    const TextInPieces limited = [&](const PieceUse& use) {
        qint64 lines = 0;
        text([&](const QString& piece) {
            lines += piece.count('\n') + piece.count('\r');
            return lines > maxTableLines || use(piece);
        });
        limitTableLines(file, lines);
    };
    try {
        const QString top = topOfTable(limited);
        return looksLikeJsonRecords(top) ? parseJsonRecords(file, limited, job)
                                         : recordsOfDelimited(file, limited, top, request, job);
    } catch (const Error&) {
        limited([](const QString&) { return true; }); // Bad bytes further on are the more telling cause.
        throw;
    }
}

} // namespace

int Records::column(const QStringList& names) const
{
    QStringList plain;
    std::ranges::transform(headings, std::back_inserter(plain), plainHeading);
    for (const QString& name : names) {
        if (plain.count(plainHeading(name)) > 1)
            throw Error({file, headerLine}, tr("Two columns are headed %1.").arg(inQuotes(name)),
                        tr("Rename or remove one."));
        if (const qsizetype found = plain.indexOf(plainHeading(name)); found >= 0)
            return int(found);
    }
    return -1;
}

QString plainHeading(const QString& heading)
{
    static const QRegularExpression separators(R"([\s_-])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toCaseFolded().remove(separators);
}

bool mayHeadIds(const QString& heading)
{
    static const QRegularExpression idLike("^id|(id|idx|index)$");
    return plainHeading(heading).contains(idLike);
}

HeaderTest hasAnyHeading(const QStringList& names)
{
    QStringList plain;
    std::ranges::transform(names, std::back_inserter(plain), plainHeading);
    return [plain](const QStringList& cells) {
        return std::ranges::any_of(cells,
                                   [&](const QString& cell) { return plain.contains(plainHeading(cell)); });
    };
}

void limitTableCells(const QString& file, qint64 cells)
{
    constexpr qint64 maxCells = 50'000'000;
    if (cells > maxCells)
        throw Error({file}, tr("The table has more than the limit of %1 cells.").arg(formatCount(maxCells)),
                    tr("Remove the columns that you do not need."));
}

void limitTableLines(const QString& file, qint64 lines)
{
    if (lines > maxTableLines)
        throw Error({file},
                    tr("The table has more than the limit of %1 lines.").arg(formatCount(maxTableLines)),
                    tr("Split it into several files."));
}

Records sampleRecords(const QString& head, const HeaderTest& isHeader, LoneColumn lone)
{
    if (looksLikeJsonRecords(head))
        return sampleJsonRecords(head);
    const TableStart start = tableStartIn(head, isHeader, lone);
    if (start.cells.isEmpty())
        return {};
    Records records{.rows = sampleDelimitedRows(head, start.delimiter), .syntax = QChar(start.delimiter)};
    std::erase_if(records.rows,
                  [&](const TableRow& row) { return row.line < start.line + int(start.isHeader); });
    if (records.rows.size() > 2 && !head.endsWith('\n') && head.size() >= textHeadBytes / 4)
        records.rows.pop_back();
    if (start.isHeader) {
        records.headings = start.cells;
        records.headerLine = start.line;
    }
    return records;
}

QStringList headingsIn(const QString& head, const HeaderTest& isHeader, LoneColumn lone)
{
    const QStringList cells =
        looksLikeJsonRecords(head) ? sampleJsonRecords(head).headings : headerIn(head, isHeader, lone).cells;
    return !cells.isEmpty() && isHeader(cells) ? cells : QStringList();
}

Records parseRecords(const QString& file, const QString& text, const HeaderTest& isHeader, LoneColumn lone)
{
    return recordsOfText(
        file, [&](const PieceUse& use) { use(text); }, {isHeader, lone, false}, Job(1));
}

Records readRecords(const SourceFile& file, const DecodingOptions& options, const HeaderTest& isHeader,
                    LoneColumn lone, const Job& job)
{
    if (file.decoder != nullptr)
        return recordsOfSheet(file.path, decodeFile(file, options, job), {isHeader, lone}, job);
    return recordsOfText(file.path, file.pieces(options.encoding, job), {isHeader, lone, true}, job);
}

std::optional<double> numberIn(const QString& cell)
{
    bool isNumber = false;
    const double number = QString(cell).replace(',', '.').replace(u'−', '-').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString idIn(const QString& cell)
{
    static const QRegularExpression wholeNumber(R"(^(\d+)[.,]0$)");
    QString id = cell.trimmed();
    return id.endsWith('0') ? id.replace(wholeNumber, "\\1") : id;
}

} // namespace ductus
