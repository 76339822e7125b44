#include "core/formats/tables/records.h"

#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/formats/tables/json_records.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

namespace ductus {
namespace {

using RecordRows = std::vector<Records::Row>;

constexpr int maxLinesAboveHeader = 20;
constexpr int maxRecordColumns = 20'000;

bool isBlankCell(const QString& cell)
{
    return QStringView(cell).trimmed().isEmpty();
}

int filledCells(const QStringList& cells)
{
    return int(std::ranges::count_if(cells, std::not_fn(isBlankCell)));
}

/// Calls its argument for each line of a text, for as long as that returns true.
using TableLines = std::function<void(const std::function<bool(QStringView)>&)>;

/// The lines of `text` from line `first` on.
TableLines tableLinesOf(const TextInPieces& text, int first)
{
    return [&text, first](const std::function<bool(QStringView)>& use) {
        int line = 0;
        text([&](const QString& piece) {
            const QStringView lines = QStringView(piece).chopped(piece.endsWith('\n') ? 1 : 0);
            for (const QStringView each : lines.tokenize(u'\n')) {
                if (++line >= first && !use(each))
                    return false;
            }
            return true;
        });
    };
}

/// The rows of `lines`, whose first line is `line`. Nothing if the quotation marks do not pair, and `line` is
/// then where that row begins.
std::optional<RecordRows> quotedRows(const TableLines& lines, char delimiter, int& line)
{
    struct State {
        RecordRows rows;
        QStringList cells;
        int rowLine = 0; ///< 0 between rows.
    } state;
    const auto endCell = [](void* bytes, std::size_t size, void* own) {
        static_cast<State*>(own)->cells.append(QString::fromUtf8(static_cast<char*>(bytes), qsizetype(size)));
    };
    const auto endRow = [](int /*terminator*/, void* own) {
        auto& [rows, cells, rowLine] = *static_cast<State*>(own);
        rows.push_back({std::exchange(rowLine, 0), std::exchange(cells, {})});
    };

    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, delimiter);
    csv_set_blk_size(&parser, 1U << 16U); // Its buffer grows by this much at a time.

    bool paired = true;
    lines([&](QStringView piece) {
        state.rowLine = state.rowLine > 0 ? state.rowLine : line;
        const QByteArray bytes = piece.toUtf8() + '\n';
        paired = csv_parse(&parser, bytes.data(), bytes.size(), endCell, endRow, &state) ==
                 std::size_t(bytes.size());
        line += paired ? 1 : 0;
        return paired;
    });
    if (paired && csv_fini(&parser, endCell, endRow, &state) == 0)
        return std::move(state.rows);
    line = state.rowLine;
    return {};
}

/// The cells of one line, taken as typed where it is not well quoted.
QStringList cellsOfLine(QStringView text, char delimiter)
{
    int line = 1;
    if (const auto rows = quotedRows([&](const auto& use) { use(text); }, delimiter, line);
        rows && !rows->empty())
        return rows->front().cells;
    QStringList cells;
    for (const QStringView cell : text.tokenize(QChar(delimiter)))
        cells.append(cell.trimmed().toString());
    return cells;
}

/// Many programs write TSV with no quoting, where a quotation mark is only text. If every line has `width`
/// cells then each is a row, though a mark in one line might pair with one in a later line.
std::optional<RecordRows> tabbedLines(const TableLines& lines, int line, int width)
{
    RecordRows rows;
    bool fits = true;
    lines([&](QStringView piece) {
        if (!piece.trimmed().isEmpty()) {
            fits = piece.count(u'\t') + 1 == width;
            rows.push_back({line, cellsOfLine(piece, '\t')});
        }
        ++line;
        return fits;
    });
    return fits ? std::optional(std::move(rows)) : std::nullopt;
}

/// Where a table starts, and how its cells are separated.
struct TableStart {
    char delimiter = '\t';
    int line = 1;
    qsizetype offset = 0;
    QStringList cells;
    bool isHeader = false;
};

/// The first header; failing that, the first line with several cells.
TableStart tableStartIn(QStringView text, const HeaderTest& isHeader, LoneColumn lone)
{
    TableStart found;
    int line = 0;
    for (const QStringView piece : text.tokenize(u'\n')) {
        if (++line > maxLinesAboveHeader)
            break;
        std::optional<TableStart> best;
        for (const char delimiter : {'\t', ';', ','}) {
            TableStart start{delimiter, line, piece.data() - text.data(), cellsOfLine(piece, delimiter)};
            start.isHeader = filledCells(start.cells) > 1 && isHeader(start.cells);
            // Without a header, a comma is the likeliest to be inside a cell, as in "12;F;0,5".
            const bool isBetter =
                !best || (start.isHeader && (!best->isHeader || start.cells.size() > best->cells.size()));
            if (filledCells(start.cells) > 1 && isBetter)
                best = start;
        }
        if (best && best->isHeader)
            return *best;
        if (!best && line == 1 && lone == LoneColumn::Allowed && isHeader(cellsOfLine(piece, ',')))
            found = {',', line, 0, cellsOfLine(piece, ','), true};
        if (best && found.cells.isEmpty())
            found = *best;
    }
    return found;
}

void fitToWidth(Records::Row& row, int width, char delimiter, const QString& file)
{
    while (row.cells.size() > width && isBlankCell(row.cells.back()))
        row.cells.removeLast();
    // Editors strip the tabs before empty last cells.
    if (delimiter == '\t' && row.cells.size() > 1 && row.cells.size() < width)
        row.cells.resize(width);
    if (row.cells.size() != width) {
        throw Error({file, row.line},
                    tr("This row has %1, but the table has %2.")
                        .arg(counted(row.cells.size(), "%n cell", "%n cells"),
                             counted(width, "%n column", "%n columns")),
                    tr("Put a cell that holds the delimiter or a line break in quotation marks."));
    }
}

/// Gives every row the header's number of cells, less any last columns that have neither heading nor value.
void squareOff(Records& records, const TableStart& start, const Job& job)
{
    std::erase_if(records.rows, [&](const Records::Row& row) {
        job.throwIfCancelled();
        return std::ranges::all_of(row.cells, isBlankCell);
    });
    const auto usesColumn = [&](int column) {
        return std::ranges::any_of(
            records.rows, [&](const Records::Row& row) { return !isBlankCell(row.cells.value(column)); });
    };
    int width = sizeOf(start.cells);
    while (width > 1 && isBlankCell(start.cells[width - 1]) && !usesColumn(width - 1))
        --width;
    for (Records::Row& row : records.rows)
        fitToWidth(row, width, start.delimiter, records.file);
}

/// Enough of a text to tell its kind and find its header.
QString topOfTable(const TextInPieces& text)
{
    QString top;
    qsizetype lines = 0;
    text([&](const QString& piece) {
        top += piece;
        lines += piece.count('\n');
        return lines < maxLinesAboveHeader || top.size() < textHeadBytes;
    });
    return top;
}

Records recordsIn(const QString& file, const TextInPieces& text, const HeaderTest& isHeader, LoneColumn lone,
                  const Job& job)
{
    const QString top = topOfTable(text);
    if (looksLikeJsonRecords(top))
        return parseJsonRecords(file, text, maxRecordColumns, job);
    const TableStart start = tableStartIn(top, isHeader, lone);
    if (start.cells.isEmpty()) {
        throw Error({file, 1}, tr("This is not a table: none of its first lines has two columns."),
                    tr("Part the columns by tabs, commas or semicolons."));
    }
    if (start.cells.size() > maxRecordColumns)
        throw Error({file, start.line},
                    tr("The table has more than the limit of %1 columns.").arg(formatCount(maxRecordColumns)));

    const TableLines table = tableLinesOf(text, start.line);
    int line = start.line;
    std::optional<RecordRows> rows =
        start.delimiter == '\t' ? tabbedLines(table, line, sizeOf(start.cells)) : std::nullopt;
    if (!rows)
        rows = quotedRows(table, start.delimiter, line);
    if (!rows) {
        throw Error({file, line}, tr("A quotation mark in this row is stray or never closed."),
                    tr("Put the whole cell in quotation marks, and double those inside it."));
    }

    Records records{.file = file, .rows = std::move(*rows)};
    squareOff(records, start, job);
    if (start.isHeader) {
        for (const QString& heading : std::as_const(records.rows.front().cells))
            records.headings.append(heading.trimmed());
        records.headerLine = start.line;
        records.rows.erase(records.rows.begin());
    }
    static const QRegularExpression content(R"([^\s,;"])");
    if (top.first(start.offset).contains(content))
        records.warnings.push_back(
            {{file, start.line}, tr("The table starts here; what stands above was taken for a title.")});
    return records;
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

HeaderTest hasAnyHeading(const QStringList& names)
{
    QStringList plain;
    std::ranges::transform(names, std::back_inserter(plain), plainHeading);
    return [plain](const QStringList& cells) {
        return std::ranges::any_of(cells,
                                   [&](const QString& cell) { return plain.contains(plainHeading(cell)); });
    };
}

QStringList headingsIn(const QString& head, const HeaderTest& isHeader, LoneColumn lone)
{
    const QStringList cells =
        looksLikeJsonRecords(head) ? jsonKeysIn(head) : tableStartIn(head, isHeader, lone).cells;
    return isHeader(cells) ? cells : QStringList();
}

Records parseRecords(const QString& file, const QString& text, const HeaderTest& isHeader, LoneColumn lone)
{
    return parseRecords(
        file, [&](const PieceUse& use) { use(text); }, isHeader, lone, Job(1));
}

Records parseRecords(const QString& file, const TextInPieces& text, const HeaderTest& isHeader, LoneColumn lone,
                     const Job& job)
{
    const TextInPieces limited = [&](const PieceUse& use) {
        constexpr int maxLines = 10'000'000;
        qint64 lines = 0;
        text([&](const QString& piece) {
            lines += piece.count('\n');
            return lines > maxLines || use(piece);
        });
        if (lines > maxLines)
            throw Error({file}, tr("The table has more than the limit of %1 lines.").arg(formatCount(maxLines)),
                        tr("Split it into several files."));
    };
    try {
        return recordsIn(file, limited, isHeader, lone, job);
    } catch (const Error&) {
        limited([](const QString&) { return true; }); // Bad bytes further on are the more telling cause.
        throw;
    }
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
