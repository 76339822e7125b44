#include "core/formats/tables/own_export.h"

namespace ductus {
namespace {

bool looksLikeFormula(QStringView text)
{
    const auto* const start =
        std::ranges::find_if(text, [](QChar letter) { return letter != '\'' && !letter.isSpace(); });
    return start != text.end() && QStringView(u"=+-@").contains(*start);
}

/// An export marks its own heading where the corpus has an attribute of that name.
int addedColumn(const Records& records, const QString& name)
{
    const qsizetype marked = records.headings.indexOf("ductus_" + name);
    return int(marked >= 0 ? marked : records.headings.indexOf(name));
}

} // namespace

QString inertInSpreadsheet(QString text)
{
    return looksLikeFormula(text) ? text.prepend('\'') : text;
}

std::optional<OwnExport> restoreOwnExport(Records& records)
{
    const int key = addedColumn(records, "key");
    const QList<int> annotations{addedColumn(records, "tags"), addedColumn(records, "note")};
    if (key < 0 || annotations.contains(-1) || !records.headings.contains("file") ||
        !records.headings.contains("set") || records.rows.empty())
        return {};
    if (key == 0) { // JSON Lines has its keys in alphabetical order, and no spreadsheet to guard against.
        for (Records::Row& row : records.rows) {
            QStringList cells = row.cells.toList();
            for (QString& cell : cells)
                cell = cell.startsWith('\'') && looksLikeFormula(cell) ? cell.sliced(1) : cell;
            row.cells = cells;
        }
    }
    OwnExport own;
    std::vector<int> dropped{key};
    if (const int target = int(records.headings.indexOf(exportedTargetHeading)); target >= 0) {
        own.target = records.rows[0].cells[target];
        dropped.push_back(target);
    }
    for (const int column : annotations) {
        if (std::ranges::all_of(records.rows, [&](const Records::Row& row) {
                return row.cells[column].isEmpty() || row.cells[column] == "[]";
            }))
            dropped.push_back(column);
    }
    std::ranges::sort(dropped, std::greater());
    for (const int column : dropped) {
        records.headings.removeAt(column);
        for (Records::Row& row : records.rows)
            row.cells.remove(column);
    }
    return own;
}

} // namespace ductus
