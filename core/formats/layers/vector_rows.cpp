#include "core/formats/layers/vector_rows.h"

#include "core/base/wording.h"
#include "core/corpus/selection.h"
#include "core/formats/readers/line_documents.h"
#include "core/formats/tables/records.h"
#include "core/formats/tables/roles.h"

#include <QRegularExpression>

#include <cmath>

namespace ductus {
namespace {

const QStringList documentNameHeadings =
    QStringList{"ductus_key", "key", "document", "ductus_id"} + known_headings::id;

bool isListCell(const QString& cell)
{
    static const QRegularExpression list(
        R"(\A\s*(?:\w*\(?\[+\s*(?:np\.float\d+\()?[-\d.].*\]|(?:[-\d.e+]++ ++)++[-\d.e+]+\s*\z))",
        QRegularExpression::DotMatchesEverythingOption);
    return cell.contains(list);
}

/// Names, or the numbers from 0 or 1 that pandas and R give columns.
bool isVectorHeader(const QStringList& cells)
{
    const auto isValue = [](const QString& cell) {
        return numberIn(cell) || isListCell(cell) || cell.trimmed().compare("nan", Qt::CaseInsensitive) == 0;
    };
    static const QRegularExpression delimiter(R"([\t;|])");
    if (cells.size() == 1 && cells[0].contains(delimiter))
        return false;
    const auto first = std::ranges::find_if(cells, isValue);
    int expected = first == cells.end() ? 0 : first->toInt();
    return first == cells.end() || (expected <= 1 && cells.end() - first > 1 &&
                                    std::all_of(first, cells.end(), [&](const QString& cell) {
                                        return !isValue(cell) || cell.trimmed() == QString::number(expected++);
                                    }));
}

int columnOfNames(const Records& records)
{
    const auto isWhole = [&](int column) {
        return std::ranges::all_of(records.rows, [&](const TableRow& row) {
            const std::optional<double> number = numberIn(row.cells[column]);
            return number && *number == std::floor(*number);
        });
    };
    if (const int headed = records.column(documentNameHeadings); headed >= 0)
        return headed;
    if (const auto idLike = std::ranges::find_if(records.headings, mayHeadIds);
        idLike != records.headings.end())
        return int(idLike - records.headings.begin());
    const PackedStrings& cells = records.rows[0].cells;
    if (cells.size() < 2 || isListCell(cells[0]))
        return -1;
    const bool isIndex = records.headings.isEmpty()
                             ? isWhole(0) && !isWhole(1)
                             : records.headings[0].isEmpty() || records.headings[0].startsWith("Unnamed");
    return isIndex || (!numberIn(cells[0]) && records.syntax != u"json") ? 0 : -1;
}

/// The only column of lists, or else those with a number each.
std::vector<int> columnsOfVector(const Records& records, int named, const QStringList& attributes,
                                 std::vector<Warning>& warnings)
{
    static const QRegularExpression numbering(R"(\d+\z)");
    const QStringList others =
        attributes + known_headings::target + known_headings::text + documentNameHeadings;
    std::vector<int> lists;
    QMap<QString, std::vector<int>> byStem;
    std::vector<int> numbers;
    for (int column = 0; column < records.rows[0].cells.size(); ++column) {
        const QString heading = records.headings.value(column);
        const bool isIndex =
            !records.headings.isEmpty() && (heading.isEmpty() || heading.startsWith("Unnamed"));
        // A label among the numbers would give the model the answer.
        if (column == named || isIndex || !columnMeantBy(heading, others).isEmpty())
            continue;
        const auto most = [&](const auto& holds) {
            const auto sample = std::span(records.rows).first(std::min<std::size_t>(9, records.rows.size()));
            return 2 * std::ranges::count_if(
                           sample, [&](const TableRow& row) { return bool(holds(row.cells[column])); }) >=
                   sizeOf(sample);
        };
        if (most(isListCell)) {
            lists.push_back(column);
        } else if (records.headings.isEmpty() || heading.contains(numbering) || most(numberIn)) {
            numbers.push_back(column);
            byStem[QString(heading).replace(numbering, "#")].push_back(column);
        }
    }
    const auto headingsOf = [&](const std::vector<int>& columns) {
        QStringList headings;
        for (const int column : columns)
            headings.append(inQuotes(records.headings.value(column, QString::number(column + 1))));
        return listed(headings);
    };
    const Place header{records.file, std::max(1, records.headerLine)};
    if (lists.size() > 1)
        throw Error(header, tr("Several columns hold lists of numbers: %1.").arg(headingsOf(lists)),
                    tr("Keep only the vectors."));
    if (lists.size() == 1)
        return lists;
    if (numbers.empty())
        throw Error(header, tr("There are no vectors here, and no CoNLL-U."),
                    tr("Give each document a row with its key, and its numbers in columns or in one list."));
    for (const std::vector<int>& alike : std::as_const(byStem)) {
        if (2 * alike.size() > numbers.size() && alike.size() > 1 && alike.size() < numbers.size()) {
            warnings.push_back(
                {header,
                 tr("Not taken for a part of the vectors: %1.").arg(headingsOf(without(numbers, alike)))});
            return alike;
        }
    }
    return numbers;
}

QStringList itemsOfList(const QString& cell, const Place& place)
{
    static const QRegularExpression separators(R"((?:np\.float\d+|[\s,;()\[\]])+)");
    if (cell.contains("..."))
        throw Error(place, tr("The vector was shortened with “...” when it was written."),
                    tr("Write it as a list, with tolist()."));
    const qsizetype open = std::max<qsizetype>(0, cell.indexOf('['));
    return cell.mid(open, cell.lastIndexOf(']') - open).split(separators, Qt::SkipEmptyParts);
}

Records recordsWithRows(const SourceFile& file, const DecodingOptions& options, const HeaderTest& isHeader,
                        const Job& job)
{
    Records records = readRecords(file, options, isHeader, LoneColumn::Allowed, job);
    if (records.rows.empty())
        throw Error({file.path, 1}, tr("The table has no rows."));
    return records;
}

/// Lines that are each a list, as json.dumps() and numpy.savetxt() write them, as a table of one column.
Records recordsOfLists(const SourceFile& file, const DecodingOptions& options, const Job& job)
{
    Records records{file.path};
    for (int number = 1; const QString& line : linesOfFile(file, options.encoding, job))
        records.rows.push_back({number++, QStringList{line}});
    return records;
}

void takeNames(VectorRows& rows, const Records& records, int column)
{
    for (const TableRow& row : records.rows) {
        rows.lines.push_back(row.line);
        if (column >= 0)
            rows.names.append(row.cells[column].trimmed());
    }
    const QString heading = records.headings.value(column);
    int expected = rows.names.value(0).toInt();
    rows.mayBeRowNumbers = column >= 0 && !documentNameHeadings.contains(heading.toLower()) && expected <= 1 &&
                           std::ranges::all_of(rows.names, [&](const QString& name) {
                               return idIn(name) == QString::number(expected++);
                           });
}

} // namespace

void limitDimensions(qint64 dimensions, const Place& place)
{
    if (dimensions > maxDocumentDimensions)
        throw Error(
            place,
            tr("A vector has more than the limit of %1 numbers.").arg(formatCount(maxDocumentDimensions)),
            tr("Use shorter vectors."));
}

VectorRows readVectorTable(const SourceFile& file, const QStringList& attributes,
                           const DecodingOptions& options, std::vector<Warning>& warnings, const Job& job)
{
    static const QRegularExpression list(R"(\A(?:\[ *-?\d|(?:[-\d.e+]++ ++)++[-\d.e+]* *(?:\n|\z)))");
    Records records = file.head.contains(list) ? recordsOfLists(file, options, job)
                                               : recordsWithRows(file, options, isVectorHeader, job);
    std::ranges::copy(records.warnings, std::back_inserter(warnings));
    const int named = columnOfNames(records);
    std::vector<int> columns = columnsOfVector(records, named, attributes, warnings);
    // Two files for one layer may have the same columns in another order.
    std::ranges::stable_sort(columns, {}, [&](int column) {
        const QString heading = records.headings.value(column);
        return std::pair(heading.size(), heading);
    });
    VectorRows rows{file.path};
    takeNames(rows, records, named);
    for (TableRow& row : records.rows) {
        job.throwIfCancelled();
        const Place place{file.path, row.line};
        QStringList items;
        for (const int column : columns)
            items.append(row.cells[column]);
        row.cells = {};
        if (columns.size() == 1 && !numberIn(items[0]))
            items = itemsOfList(items[0], place);
        while (!items.isEmpty() && items.last().trimmed().isEmpty())
            items.removeLast();
        limitDimensions(items.size(), place);
        if (items.isEmpty())
            throw Error(place, tr("This row has no vector."),
                        tr("An empty text often gives NaN; write zeros for it."));
        if (rows.dimensions > 0 && items.size() != rows.dimensions)
            throw Error(place,
                        tr("This vector has %1, but that on line %2 has %3.")
                            .arg(counted(items.size(), "%n number", "%n numbers"),
                                 QString::number(rows.lines[0]), formatCount(rows.dimensions)),
                        tr("All vectors must be equally long."));
        rows.dimensions = sizeOf(items);
        for (const QString& item : std::as_const(items)) {
            rows.numbers.push_back(float(numberIn(item).value_or(undefined)));
            if (!std::isfinite(rows.numbers.back()))
                throw Error(place, tr("%1 is not a finite number.").arg(inQuotes(item)),
                            tr("An empty text often gives NaN; write zeros for it."));
        }
    }
    return rows;
}

VectorRows readRowNames(const SourceFile& file, const DecodingOptions& options, const Job& job)
{
    const HeaderTest isHeader = hasAnyHeading(documentNameHeadings);
    VectorRows rows{file.path};
    if (file.decoder != nullptr || file.head.trimmed().startsWith('{') ||
        !headingsIn(file.head, isHeader, LoneColumn::Allowed).isEmpty()) {
        const Records records = recordsWithRows(file, options, isHeader, job);
        const int column = records.column(documentNameHeadings);
        if (column < 0)
            throw Error({file.path, 1}, tr("The table has no column “key” or “id”."));
        takeNames(rows, records, column);
        return rows;
    }
    for (const QString& line : linesOfFile(file, options.encoding, job)) {
        rows.names.append(line.trimmed());
        rows.lines.push_back(sizeOf(rows.names));
    }
    return rows;
}

} // namespace ductus
