#include "core/report/table.h"

#include "core/text/contacts.h"

namespace ductus {

Cell textCell(const QString& text, Link link)
{
    return {text, undefined, false, std::move(link)};
}

Cell countCell(qint64 count, Link link)
{
    return {formatCount(count), double(count), true, std::move(link)};
}

Cell documentsCell(Link link)
{
    const int count = sizeOf(link.documents);
    return countCell(count, std::move(link));
}

Cell numberCell(double value, int decimals, Link link)
{
    return {formatNumber(value, decimals), value, true, std::move(link)};
}

Cell signedCell(double value, int decimals, Link link)
{
    return {formatSigned(value, decimals), value, true, std::move(link)};
}

Cell pValueCell(double p)
{
    return {formatPValue(p), p, true};
}

Cell intervalCell(const Estimate& estimate, int decimals)
{
    if (!isDefined(estimate.low))
        return numberCell(undefined);
    return textCell('[' + formatNumber(estimate.low, decimals) + ", " + formatNumber(estimate.high, decimals) +
                    ']');
}

Table withContactsMasked(Table table)
{
    table.title = withContactsMasked(table.title);
    table.note = withContactsMasked(table.note);
    for (Table::Row& row : table.rows) {
        for (Cell& cell : row.cells) {
            if (!cell.isNumber)
                cell.text = withContactsMasked(cell.text);
        }
    }
    return table;
}

} // namespace ductus
