#include "core/formats/predictions/submission_table.h"

#include "core/base/wording.h"
#include "core/formats/tables/column_kinds.h"
#include "core/formats/tables/delimited_text.h"
#include "core/formats/tables/json_records.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ductus {
namespace {

/// "12 F", as GxG teams also wrote it, with tabs for the spaces.
QString withTabsForSpaces(QString text)
{
    static const QRegularExpression delimiter("[\t,;{]");
    static const QRegularExpression gap(R"((?<=\S) +(?=\S))");
    return text.contains(delimiter) ? text : text.replace(gap, "\t");
}

QStringList cellsOfJsonList(const QJsonArray& list)
{
    QStringList cells;
    for (const QJsonValue item : list)
        cells.append(item.toVariant().toString());
    return cells;
}

/// What json.dump() makes of a list of answers, or of rows of probabilities.
std::optional<Records> jsonListTable(const QString& file, const QString& text)
{
    if (!QStringView(text).trimmed().startsWith('['))
        return {};
    const QJsonArray list = QJsonDocument::fromJson(text.toUtf8()).array();
    Records records{.file = file, .syntax = "json"};
    for (const QJsonValue item : list) {
        records.rows.push_back({1, cellsOfJsonList(item.isArray() ? item.toArray() : QJsonArray{item})});
        if (records.rows.back().cells.size() != std::max<qsizetype>(1, records.rows[0].cells.size()))
            return {};
    }
    return list.isEmpty() ? std::nullopt : std::optional(records);
}

/// A class may have spaces and commas in its name, so lines that are classes are never cut.
std::optional<Records> oneColumnTable(const ClassSpellings& spellings, const QString& file, const QString& text)
{
    static const QRegularExpression delimiter(R"([\t,;| ])");
    Records records{.file = file, .syntax = "\t"};
    int whole = 0;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        const QStringList cells = cellsOfLine(line, '\t');
        if (filledCells(cells) == 0)
            continue;
        const bool isWhole =
            cells.size() == 1 && (!cells[0].contains(delimiter) || spellings.isClass(cells[0]));
        whole += int(isWhole);
        records.rows.push_back({number, QStringList{cells.join('\t')}});
        if (constexpr int enoughToTell = 100; sizeOf(records.rows) > enoughToTell && 2 * whole < enoughToTell)
            return {};
    }
    return 2 * whole > sizeOf(records.rows) ? std::optional(std::move(records)) : std::nullopt;
}

bool hasTestSetOf(const Corpus& corpus, int size)
{
    return std::ranges::any_of(corpus.tasks, [&](const Task& task) { return sizeOf(task.test()) == size; });
}

/// Whether the first row heads the columns, although it has no heading that Ductus knows.
bool hasUnknownHeader(const Corpus& corpus, const ClassSpellings& spellings, const Records& records)
{
    static const QRegularExpression digit(R"(\d)");
    const int rows = sizeOf(records.rows);
    const QStringList first = records.rows[0].cells.toList();
    if (rows < 2)
        return false;
    const QStringList second = records.rows[1].cells.toList();
    const auto isNumber = [](const QString& cell) { return numberIn(cell).has_value(); };
    const auto isData = [&](const QString& cell) { return isNumber(cell) || spellings.mayBeClass(cell); };
    // pandas numbers the columns that have no names.
    const int skipped = int(first[0].isEmpty());
    if (std::ranges::all_of(indices(sizeOf(first) - skipped),
                            [&](int column) { return first[column + skipped] == QString::number(column); })) {
        return skipped > 0 || (first.size() == 1 && !isNumber(second[0])) ||
               (hasTestSetOf(corpus, rows - 1) && !hasTestSetOf(corpus, rows));
    }
    const auto isNamedClass = [&](const QString& cell) {
        return !isNumber(cell) && spellings.mayBeClass(cell);
    };
    if (first.size() > 1 && isNamedClass(first.back()) && isNumber(second.back()))
        return true;
    return std::ranges::none_of(first, isData) && (first.size() == 1 || !first[0].contains(digit)) &&
           std::ranges::any_of(second, isData);
}

/// Gives each item of a list of probabilities a column, as in "probs.0".
void spreadScoreLists(Records& records)
{
    static const HeaderTest holdsScores =
        hasAnyHeading({"probs", "probabilities", "proba", "scores", "logits"});
    for (const int column : std::as_const(records.listColumns)) {
        if (!holdsScores({records.headings[column]}))
            continue;
        const auto itemsOf = [&](const TableRow& row) {
            return cellsOfJsonList(QJsonDocument::fromJson(row.cells[column].toUtf8()).array());
        };
        const auto first =
            std::ranges::find_if(records.rows, [&](const TableRow& row) { return !itemsOf(row).isEmpty(); });
        const int count = first == records.rows.end() ? 0 : sizeOf(itemsOf(*first));
        limitTableCells(records.file, qint64(count) * sizeOf(records.rows));
        const QString heading = std::exchange(records.headings[column], {});
        for (int item = 0; item < count; ++item)
            records.headings.append(heading + '.' + QString::number(item));
        for (TableRow& row : records.rows) {
            const QStringList items = itemsOf(row);
            if (!items.isEmpty() && sizeOf(items) != count)
                throw Error({records.file, row.line},
                            tr("The list %1 has %2 here, but %3 on line %4.")
                                .arg(inQuotes(heading), counted(sizeOf(items), "%n number", "%n numbers"),
                                     formatCount(count), QString::number(first->line)),
                            tr("Give a score for every class in every row."));
            row.cells = row.cells.toList() + items;
            row.cells.resize(records.headings.size());
            row.cells.replace(column, {});
        }
    }
}

} // namespace

bool isSubmissionHeader(const QStringList& cells)
{
    static const HeaderTest namesId = hasAnyHeading(submitted_headings::id);
    static const HeaderTest namesLabel = hasAnyHeading(submitted_headings::answer + submitted_headings::label);
    static const QRegularExpression digit(R"(\d)");
    // A class may be called "author" or "document", but then its row has an id, and ids have digits.
    const bool mayBeData = cells.value(0).contains(digit);
    return (namesId(cells) && namesLabel(cells)) || (!mayBeData && (namesId(cells) || namesLabel(cells)));
}

Records submittedTable(const Corpus& corpus, const ClassSpellings& spellings, const QString& file,
                       const QString& text)
{
    const bool areRecords = looksLikeJsonRecords(text);
    std::optional<Records> records = areRecords ? std::nullopt : jsonListTable(file, text);
    if (!records && !areRecords)
        records = oneColumnTable(spellings, file, text);
    if (!records) {
        const HeaderTest namesTarget = hasAnyHeading({corpus.target});
        records = parseRecords(file, withTabsForSpaces(text), [&](const QStringList& cells) {
            return isSubmissionHeader(cells) ||
                   (namesTarget(cells) && (cells[0].isEmpty() || mayHeadIds(cells[0])));
        });
    }
    if (records->rows.empty())
        throw Error({file, records->headerLine}, tr("The file holds no predictions."));
    if (records->headings.isEmpty() && hasUnknownHeader(corpus, spellings, *records))
        promoteFirstRow(*records);
    spreadScoreLists(*records);
    return std::move(*records);
}

bool holdsFractions(const Records& records, int column)
{
    bool hasFraction = false;
    for (const TableRow& row : records.rows) {
        const std::optional<double> number = numberIn(row.cells[column]);
        if (!number)
            return false;
        hasFraction = hasFraction || *number != std::floor(*number);
    }
    return hasFraction;
}

} // namespace ductus
