#include "core/formats/tables/table_start.h"

#include "core/base/numbers.h"
#include "core/formats/tables/delimited_text.h"

#include <algorithm>
#include <string_view>

namespace ductus {
namespace {

/// Without a header, a comma is the likeliest to be inside a cell, as in "12;F;0,5".
constexpr std::string_view tableDelimiters = "\t;|,";

} // namespace

TableStart headerIn(QStringView text, const HeaderTest& isHeader, LoneColumn lone)
{
    TableStart loneHeader;
    int line = 0;
    for (const QStringView piece : text.tokenize(u'\n')) {
        if (++line > maxLinesAboveHeader)
            break;
        TableStart best;
        for (const char delimiter : tableDelimiters) {
            const QStringList cells =
                piece.contains(QChar(delimiter)) ? cellsOfLine(piece, delimiter) : QStringList();
            // pandas leaves the heading of its index blank.
            if (filledCells(cells) > 0 && cells.size() > best.cells.size() && isHeader(cells) &&
                (filledCells(cells) > 1 || (line == 1 && cells.size() == 2 && isBlankCell(cells[0]))))
                best = {delimiter, line, cells, true};
        }
        if (best.isHeader)
            return best;
        if (line == 1 && lone == LoneColumn::Allowed) {
            if (const QStringList cells = cellsOfLine(piece, ','); filledCells(cells) == 1 && isHeader(cells))
                loneHeader = {',', line, cells, true};
        }
    }
    return loneHeader;
}

TableStart tableStartIn(QStringView text, const HeaderTest& isHeader, LoneColumn lone)
{
    TableStart best = headerIn(text, isHeader, lone);
    if (best.isHeader)
        return best;
    constexpr int sampled = 8 * textHeadBytes;
    double bestShare = 0;
    for (const char delimiter : tableDelimiters) {
        const std::vector<TableRow> rows = sampleDelimitedRows(text.left(sampled), delimiter);
        const auto first =
            std::ranges::find_if(rows, [](const TableRow& row) { return filledCells(row.cells.toList()) > 1; });
        if (first == rows.end() || first->line > maxLinesAboveHeader)
            continue;
        const auto alike = std::count_if(first, rows.end(), [&](const TableRow& row) {
            if (delimiter == '\t')
                return row.cells.size() > 1;
            // A delimiter that cuts a quoted cell in two is part of its text.
            const auto isCut = [](const QString& cell) { return cell.count('"') == 1 && cell.endsWith('"'); };
            return row.cells.size() == first->cells.size() && std::ranges::none_of(row.cells.toList(), isCut);
        });
        if (const double share = double(alike) / sizeOf(rows); share > bestShare) {
            bestShare = share;
            best = {delimiter, first->line, first->cells.toList()};
        }
    }
    return best;
}

} // namespace ductus
