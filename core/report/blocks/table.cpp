#include "core/report/blocks/table.h"

#include "core/report/documents/document_columns.h"

namespace ductus {

Cell withNumbers(Cell cell, const std::function<QString()>& format)
{
    cell.text = format();
    if (currentLanguage() != Language::English) {
        const LanguageScope english(Language::English);
        const QString text = format();
        cell.inEnglish = text == cell.text ? QString() : text;
    }
    return cell;
}

Cell textCell(const QString& text, Link link)
{
    return {text, undefined, false, std::move(link)};
}

Cell countCell(qint64 count, Link link)
{
    return withNumbers({{}, double(count), true, std::move(link)}, [&] { return formatCount(count); });
}

Cell documentsCell(Link link)
{
    const int count = sizeOf(link.documents);
    return countCell(count, std::move(link));
}

Cell numberCell(double value, int decimals, Link link)
{
    Cell cell{{}, value, true, std::move(link)};
    if (decimals > 0)
        cell.exact = {{value}, false};
    return withNumbers(std::move(cell), [&] { return formatNumber(value, decimals); });
}

Cell signedCell(double value, int decimals, Link link)
{
    return withNumbers(numberCell(value, decimals, std::move(link)),
                       [&] { return formatSigned(value, decimals); });
}

Cell shareCell(double share, Link link)
{
    Cell cell = numberCell(share, 3, std::move(link));
    cell.exact.areShares = true;
    return cell;
}

Cell changeCell(double change, Link link)
{
    return withNumbers(shareCell(change, std::move(link)), [&] { return formatSigned(change, 3); });
}

Cell phraseCell(double value, const QString& phrase, Link link)
{
    return isDefined(value) ? Cell{phrase, value, true, std::move(link)} : missingCell();
}

Cell missingCell()
{
    return numberCell(undefined, 0);
}

Cell pValueCell(double p)
{
    return withNumbers({{}, p, true}, [&] { return formatPValue(p); });
}

Cell intervalCell(const Estimate& estimate, int decimals)
{
    if (!isDefined(estimate.low))
        return missingCell();
    return withNumbers({.exact = {{estimate.low, estimate.high}}}, [&] {
        return formatInterval(formatNumber(estimate.low, decimals), formatNumber(estimate.high, decimals));
    });
}

std::vector<int> rowOrder(const Table& table, RowSort sort)
{
    std::vector<int> order = indices(sizeOf(table.rows));
    if (sort.column < 0 || sort.column >= sizeOf(table.headings) || order.empty())
        return order;
    DocumentColumn cells{.text = [&](int row) { return table.rows[row].cells[sort.column].text; }};
    if (table.rows[0].cells[sort.column].isNumber)
        cells.key = [&](int row) { return table.rows[row].cells[sort.column].value; };
    return sortedBy(cells, order, sort.isDescending ? Qt::DescendingOrder : Qt::AscendingOrder, Job());
}

Table sortedTable(Table table, RowSort sort)
{
    std::vector<Table::Row> rows;
    for (const int row : rowOrder(table, sort))
        rows.push_back(std::move(table.rows[row]));
    table.rows = std::move(rows);
    return table;
}

} // namespace ductus
