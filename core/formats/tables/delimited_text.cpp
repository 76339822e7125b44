#include "core/formats/tables/delimited_text.h"

#include "core/base/wording.h"

#include <QScopeGuard>

#include <csv.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace ductus {
namespace {

/// Calls its argument with the number and text of each line, for as long as that returns true.
using TableLines = std::function<void(const std::function<bool(int, QStringView)>&)>;

/// Many programs write such a delimiter with no quoting, since no cell holds it.
bool isRareInText(char delimiter)
{
    return delimiter == '\t' || delimiter == '|';
}

/// The lines from `first` on. A CR ends one too, unless it lies within what is exactly one row.
TableLines tableLinesOf(const TextInPieces& text, int first, const Dialect& dialect)
{
    return [&text, first, dialect](const std::function<bool(int, QStringView)>& use) {
        int line = 0;
        const auto give = [&](QStringView each) { return ++line < first || use(line, each); };
        text([&](const QString& piece) {
            const QStringView lines = QStringView(piece).chopped(piece.endsWith('\n') ? 1 : 0);
            for (const QStringView each : lines.tokenize(u'\n')) {
                const bool isOneRow = !each.contains(u'\r') ||
                                      (line >= first && dialect.width > 1 && each.trimmed().contains(u'\r') &&
                                       each.count(QChar(dialect.delimiter)) + 1 == dialect.width);
                if (!(isOneRow ? give(each) : std::ranges::all_of(each.split(u'\r'), give)))
                    return false;
            }
            return true;
        });
    };
}

/// How a quotation mark is written within a quoted cell: as RFC 4180 does, as R does, or anyhow.
enum class Quoting : std::uint8_t { Doubled, Backslashed, Lenient };

struct QuotedRows {
    std::vector<TableRow> rows;
    int strayLine = 0; ///< Where the row begins whose marks do not pair.
    bool endsInQuote = false;
};

QuotedRows quotedRows(const TableLines& lines, const Dialect& dialect, Quoting quoting)
{
    struct State {
        std::vector<TableRow> rows;
        QStringList cells;
        int rowLine = 0; ///< 0 between rows.
    } state;
    const auto endCell = [](void* bytes, std::size_t size, void* own) {
        static_cast<State*>(own)->cells.append(
            QString::fromUtf8(static_cast<char*>(bytes), qsizetype(size)).replace('\r', '\n'));
    };
    const auto endRow = [](int /*terminator*/, void* own) {
        auto& [rows, cells, rowLine] = *static_cast<State*>(own);
        rows.push_back({std::exchange(rowLine, 0), cells});
        cells.clear();
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | (quoting == Quoting::Lenient ? 0 : CSV_STRICT | CSV_STRICT_FINI));
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, dialect.delimiter);
    csv_set_blk_size(&parser, 1U << 16U); // Its buffer grows by this much at a time.
    csv_set_term_func(&parser, [](unsigned char byte) { return int(byte == '\n'); });
    if (!dialect.trimsCells)
        csv_set_space_func(&parser, [](unsigned char) { return 0; });
    bool paired = true;
    lines([&](int line, QStringView text) {
        state.rowLine = state.rowLine > 0 ? state.rowLine : line;
        QByteArray bytes = text.toUtf8() + '\n';
        if (quoting == Quoting::Backslashed)
            bytes.replace("\\\"", "\"\"");
        paired = csv_parse(&parser, bytes.data(), bytes.size(), endCell, endRow, &state) ==
                 std::size_t(bytes.size());
        return paired;
    });
    const bool endsInQuote = paired && csv_fini(&parser, endCell, endRow, &state) != 0;
    return {std::move(state.rows), paired && !endsInQuote ? 0 : state.rowLine, endsInQuote};
}

QStringList typedCells(QStringView line, const Dialect& dialect)
{
    QStringList cells;
    for (const QStringView cell : line.tokenize(QChar(dialect.delimiter)))
        cells.append((dialect.trimsCells ? cell.trimmed() : cell).toString().replace('\r', '\n'));
    return cells;
}

/// Each line as a row in which quotation marks are only text; nothing if the lines do not fit that.
std::optional<std::vector<TableRow>> typedRows(const TableLines& lines, const Dialect& dialect)
{
    std::vector<TableRow> rows;
    bool fits = true;
    lines([&](int line, QStringView text) {
        if (text.trimmed().isEmpty())
            return true;
        const QStringList cells = typedCells(text, dialect);
        rows.push_back({line, cells});
        const auto isQuoted = [](const QString& cell) { return QStringView(cell).trimmed().startsWith(u'"'); };
        // Editors strip the tabs before empty last cells.
        fits = isRareInText(dialect.delimiter)
                   ? cells.size() > 1 && cells.size() <= dialect.width
                   : cells.size() == dialect.width && std::ranges::none_of(cells, isQuoted);
        return fits;
    });
    return fits ? std::optional(std::move(rows)) : std::nullopt;
}

/// Whether a cell's later lines look like rows, as when a stray mark pairs with one further down.
bool swallowsRows(const TableRow& row, const Dialect& dialect)
{
    const QChar delimiter(dialect.delimiter);
    for (int column = 0; column < row.cells.size(); ++column) {
        const QString cell = row.cells[column];
        if (!cell.contains('\n') || !cell.contains(delimiter))
            continue;
        if (dialect.delimiter == '\t')
            return true;
        // Prose has a space after its commas.
        const auto delimiters = [&](QStringView line) {
            return line.count(delimiter) - line.count(QString(delimiter) + ' ') - int(line.endsWith(delimiter));
        };
        const QList<QStringView> lines = QStringView(cell).split(u'\n');
        if (delimiters(lines.back()) == column && delimiters(lines.front()) == dialect.width - 1 - column &&
            std::all_of(lines.begin() + 1, lines.end() - 1,
                        [&](QStringView line) { return delimiters(line) == dialect.width - 1; }))
            return true;
    }
    return false;
}

} // namespace

std::vector<TableRow> delimitedRows(const Place& start, const TextInPieces& text, const Dialect& dialect,
                                    std::vector<Warning>& warnings)
{
    const TableLines lines = tableLinesOf(text, start.line, dialect);
    QuotedRows quoted = quotedRows(lines, dialect, Quoting::Doubled);
    const int strayLine = quoted.strayLine;
    if (quoted.strayLine > 0 && !dialect.trimsCells)
        quoted = quotedRows(lines, {dialect.delimiter}, Quoting::Doubled); // Spaces may stand around the marks.
    if (quoted.strayLine > 0)
        quoted = quotedRows(lines, dialect, Quoting::Backslashed);
    const auto swallowing =
        std::ranges::find_if(quoted.rows, [&](const TableRow& row) { return swallowsRows(row, dialect); });
    if (quoted.strayLine == 0 && swallowing == quoted.rows.end())
        return std::move(quoted.rows);
    if (std::optional<std::vector<TableRow>> typed =
            dialect.quotesHeader ? std::nullopt : typedRows(lines, dialect))
        return std::move(*typed);
    if (quoted.strayLine > 0)
        throw Error({start.file, strayLine}, tr("A quotation mark in this row is stray or never closed."),
                    tr("Put the whole cell in quotation marks, and double those inside it."));
    if (dialect.delimiter != '\t') // Where tabs do not make rows, they are a text's own.
        warnings.push_back({{start.file, swallowing->line},
                            tr("A quoted cell here runs over lines that look like rows. If its quotation marks "
                               "are stray, those rows were lost: remove the marks.")});
    return std::move(quoted.rows);
}

std::vector<TableRow> sampleDelimitedRows(QStringView text, char delimiter)
{
    const Dialect dialect{delimiter};
    const TextInPieces whole = [&](const PieceUse& use) { use(text.toString()); };
    const TableLines lines = tableLinesOf(whole, 1, dialect);
    QuotedRows quoted =
        quotedRows(lines, dialect, isRareInText(delimiter) ? Quoting::Doubled : Quoting::Lenient);
    if (quoted.strayLine > 0 && (!quoted.endsInQuote || quoted.rows.size() < 2)) {
        quoted.rows.clear();
        lines([&](int line, QStringView each) {
            quoted.rows.push_back({line, cellsOfLine(each, delimiter)});
            return true;
        });
    }
    std::erase_if(quoted.rows, [](const TableRow& row) { return filledCells(row.cells.toList()) == 0; });
    return std::move(quoted.rows);
}

QStringList cellsOfLine(QStringView line, char delimiter)
{
    const QuotedRows quoted = quotedRows([&](const auto& use) { use(1, line); }, {delimiter}, Quoting::Doubled);
    return quoted.strayLine == 0 && !quoted.rows.empty() ? quoted.rows[0].cells.toList()
                                                         : typedCells(line, {delimiter});
}

bool isBlankCell(const QString& cell)
{
    return QStringView(cell).trimmed().isEmpty();
}

int filledCells(const QStringList& cells)
{
    return int(std::ranges::count_if(cells, std::not_fn(isBlankCell)));
}

} // namespace ductus
