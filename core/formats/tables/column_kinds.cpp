#include "core/formats/tables/column_kinds.h"

#include "core/base/numbers.h"
#include "core/corpus/set_tasks.h"

#include <QRegularExpression>

#include <algorithm>

namespace ductus {
namespace {

QStringList sampledCells(const Records& records, int column)
{
    constexpr int sampledRows = 1000;
    QStringList cells;
    for (int row = 0; row < std::min(sampledRows, sizeOf(records.rows)); ++row)
        cells.append(records.rows[row].cells.value(column).trimmed());
    return cells;
}

/// Chinese, Japanese and Thai put no spaces between words, which have about two characters.
double roughWordCount(const QString& cell)
{
    constexpr int enough = 2000;
    double words = 0;
    bool isInWord = false;
    for (const QChar letter : QStringView(cell).left(enough)) {
        const QChar::Script script = letter.unicode() < 0xE00 ? QChar::Script_Latin : letter.script();
        if (script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Thai)
            words += 0.5;
        else if (!isInWord && !letter.isSpace())
            ++words;
        isInWord = !letter.isSpace();
    }
    return words;
}

} // namespace

int proseColumn(const Records& records)
{
    constexpr double leastWords = 4;
    constexpr double leastLead = 2.5;
    const int width = records.rows.empty() ? 0 : sizeOf(records.rows[0].cells);
    std::vector<double> words;
    for (int column = 0; column < width; ++column) {
        const QStringList cells = sampledCells(records, column);
        double sum = 0;
        for (const QString& cell : cells)
            sum += roughWordCount(cell);
        words.push_back(sum / sizeOf(cells));
    }
    const std::vector<int> order = descendingOrder(width, [&](int column) { return words[column]; });
    const bool leads = width > 1 && words[order[0]] >= std::max(leastWords, leastLead * words[order[1]]);
    return leads ? order[0] : -1;
}

bool holdsCategories(const Records& records, int column)
{
    // All rows count, since a table may be sorted by its label.
    QSet<QString> values;
    int filled = 0;
    for (const TableRow& row : records.rows) {
        if (const QString cell = row.cells.value(column).trimmed(); !cell.isEmpty()) {
            values.insert(cell);
            ++filled;
        }
        if (2 * values.size() > sizeOf(records.rows))
            return false;
    }
    return values.size() > 1 && 2 * values.size() <= filled && std::ranges::none_of(values, isSentence);
}

bool holdsIds(const Records& records, int column)
{
    QStringList cells = sampledCells(records, column);
    const auto isNoId = [](const QString& cell) { return cell.isEmpty() || cell.contains(' '); };
    return std::ranges::none_of(cells, isNoId) && cells.removeDuplicates() == 0;
}

bool isRowIndex(const Records& records, int column)
{
    static const QRegularExpression unnamed(R"(^(Unnamed: \d+(\.\d+)?)?$)");
    static const QRegularExpression whole(R"(^\d+$)");
    if (column >= records.headings.size() || !records.headings[column].contains(unnamed) ||
        (column > 0 && records.headings[column].isEmpty()))
        return false;
    const QStringList cells = sampledCells(records, column);
    return cells.filter(whole).size() == cells.size();
}

bool holdsSetNames(const Records& records, int column)
{
    QStringList cells = sampledCells(records, column);
    cells.removeDuplicates();
    return std::ranges::all_of(
        cells, [](const QString& cell) { return !isSentence(cell) && kindOfSet(cell) != SetKind::Other; });
}

bool startsWithHeadings(const Records& records)
{
    if (records.rows.empty())
        return false;
    bool isNumbered = true; // As pandas heads columns that have no names.
    bool isUnlikeData = true;
    const QStringList first = records.rows[0].cells.toList();
    const int skipped = int(first.value(0).isEmpty());
    for (int column = skipped; column < first.size(); ++column) {
        const QString cell = first[column].trimmed();
        isNumbered = isNumbered && cell == QString::number(column - skipped);
        const auto repeatsIt = [&](const TableRow& row) {
            return row.cells.value(column).trimmed() == cell && row.cells.toList() != first;
        };
        isUnlikeData = isUnlikeData && !isSentence(cell) && !numberIn(cell) &&
                       (cell.isEmpty() || std::ranges::none_of(records.rows, repeatsIt));
    }
    return isUnlikeData || (isNumbered && proseColumn(records) >= 0);
}

void promoteFirstRow(Records& records)
{
    for (const QString& cell : records.rows[0].cells.toList())
        records.headings.append(cell.trimmed());
    records.headerLine = records.rows[0].line;
    records.rows.erase(records.rows.begin());
}

bool isSentence(const QString& cell)
{
    constexpr int mostWords = 5;
    return roughWordCount(cell) > mostWords;
}

} // namespace ductus
