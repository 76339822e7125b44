#include "core/formats/readers/table_layout.h"

#include "core/base/wording.h"
#include "core/formats/tables/column_kinds.h"
#include "core/formats/tables/delimited_text.h"
#include "core/formats/tables/own_export.h"

#include <QRegularExpression>

#include <algorithm>

namespace ductus {
namespace {

/// A class may be called "review" or "author". Then its row is no header, and the word recurs in its column.
bool headingIsALabel(const Records& sample, const QStringList& known)
{
    const QStringList found = columnsNamed(known, sample.headings);
    const qsizetype column = sample.headings.indexOf(found.value(0));
    return found.size() == 1 && sample.syntax != u"json" &&
           std::ranges::any_of(sample.rows, [&](const TableRow& row) {
               return row.cells.value(column) == found[0] && row.cells.toList() != sample.headings;
           });
}

/// Orange gives each column's type and part in two more rows, or before its heading as in "cD#genre". Returns
/// the column of the class, or -1.
int takeOrangeHeader(Records& records)
{
    static const QRegularExpression type("^([cdst]|discrete|continuous|string|text|time)$");
    static const QRegularExpression flags(R"(^((class|meta|ignore|weight|[cmiw]|[\w-]+=\S*)( +|$))*$)");
    static const QRegularExpression classFlag("(.* )?(class|c)( .*)?");
    static const QRegularExpression prefix("^(?=[^#])([cmiw]?)[CDST]?#(.+)$");
    std::vector<TableRow>& rows = records.rows;
    if (records.headings.size() < 2 || records.syntax == u"json")
        return -1;
    const QStringList first = rows.empty() ? QStringList() : rows[0].cells.toList();
    const QStringList second = rows.size() < 2 ? QStringList() : rows[1].cells.toList();
    const bool hasFlags = rows.size() > 1 && second.filter(flags).size() == second.size();
    const QStringList types = first.filter(type);
    // The row of parts may be blank, and is then gone. The types alone must be unmistakable.
    if (hasFlags
            ? !types.isEmpty() && (types.contains("string") || types.contains("s") || second.contains("class"))
            : types.contains("string") && types.size() == filledCells(first)) {
        const int target = hasFlags ? int(second.indexOf(classFlag)) : -1;
        rows.erase(rows.begin(), rows.begin() + (hasFlags ? 2 : 1));
        return target;
    }
    int target = -1;
    for (int column = 0; column < records.headings.size(); ++column) {
        if (const QRegularExpressionMatch match = prefix.match(records.headings[column]); match.hasMatch()) {
            target = match.captured(1) == u"c" ? column : target;
            records.headings[column] = match.captured(2);
        }
    }
    return target;
}

/// Files that were joined end to end repeat their header.
void dropRepeatedHeaders(Records& records)
{
    const auto isHeader = [&](const TableRow& row) {
        return row.cells.size() > 1 && row.cells[0] == records.headings.value(0) &&
               row.cells.toList() == records.headings;
    };
    if (const auto first = std::ranges::find_if(records.rows, isHeader); first != records.rows.end()) {
        records.warnings.push_back(
            {{records.file, first->line}, tr("This row repeats the header and was skipped.")});
        std::erase_if(records.rows, isHeader);
    }
}

/// A file for fastText that was saved again from a spreadsheet.
void takeFastTextLabels(CorpusTable& table)
{
    const QString prefix = "__label__";
    std::vector<TableRow>& rows = table.records.rows;
    const auto isLabelled = [&](const TableRow& row) { return row.cells[0].startsWith(prefix); };
    if (!table.records.headings.isEmpty() || rows.empty() || !std::ranges::all_of(rows, isLabelled))
        return;
    table.names[0] = "label";
    for (TableRow& row : rows)
        row.cells.replace(0, row.cells[0].sliced(prefix.size()).replace(' ' + prefix, ","));
}

void findTextColumn(CorpusTable& table, const Roles& chosen)
{
    static const QRegularExpression likelyName("(^|_)(texts?|tweets?|posts|comments|messages|body|content)$");
    QStringList named =
        columnsNamed(chosen.text.isEmpty() ? known_headings::text : QStringList{chosen.text}, table.names);
    if (named.size() > 1) {
        const QStringList taken = columnsNamed({chosen.target, chosen.genre, chosen.split}, table.names);
        named.removeIf([&](const QString& name) { return taken.contains(name); });
    }
    warnOfRivalColumns(named, ReadingOption::Text, {table.records.file, table.records.headerLine},
                       table.records.warnings);
    table.textIsNamed = !named.isEmpty();
    if (!table.textIsNamed && chosen.text.isEmpty())
        named = table.names.filter(likelyName);
    if (table.textIsNamed || named.size() == 1)
        table.text = int(table.names.indexOf(named[0]));
    else if (chosen.text.isEmpty() || table.records.headings.isEmpty())
        table.text = proseColumn(table.records);
}

/// Beside a usual heading for the text, only a usual one gives the id.
int idColumnOf(const CorpusTable& table, const Roles& chosen)
{
    if (!chosen.id.isEmpty())
        return chosen.id == noRole ? -1 : int(table.names.indexOf(columnMeantBy(chosen.id, table.names)));
    if (const QStringList named = columnsNamed(known_headings::id, table.names); !named.isEmpty())
        return int(table.names.indexOf(named[0]));
    const Records& records = table.records;
    const QStringList taken = columnsNamed({chosen.target, chosen.genre, chosen.split}, table.names);
    for (int column = 0; column < table.names.size(); ++column) {
        const bool mayBeId = records.headings.isEmpty()
                                 ? column == 0
                                 : !table.textIsNamed && mayHeadIds(records.headings[column]);
        if (mayBeId && column != table.text && !taken.contains(table.names[column]) &&
            holdsIds(records, column))
            return column;
    }
    return isRowIndex(records, 0) && holdsIds(records, 0) ? 0 : -1;
}

CorpusTable laidOutTable(const SourceFile& file, Records records, const ReadOptions& options)
{
    const Header header = options.layout.header;
    if (records.headings.isEmpty() && !records.rows.empty() &&
        (header == Header::Present || (header == Header::Automatic && startsWithHeadings(records))))
        promoteFirstRow(records);
    dropRepeatedHeaders(records);
    const int target = takeOrangeHeader(records);
    CorpusTable table{&file, std::move(records)};
    table.names = attributeNamesFor(table.records);
    table.declaredTarget = table.names.value(target);
    takeFastTextLabels(table);
    findTextColumn(table, options.roles);
    table.id = idColumnOf(table, options.roles);
    return table;
}

} // namespace

QString CorpusTable::title(int column) const
{
    const QString heading = records.headings.value(column);
    return heading.isEmpty()     ? names.value(column)
           : isSentence(heading) ? QString::number(column + 1)
                                 : heading;
}

QStringList knownCorpusHeadings(const Roles& chosen)
{
    using namespace known_headings;
    QStringList names =
        id + text + target + genre + split + language +
        QStringList{"filename", "file", chosen.text, chosen.target, chosen.genre, chosen.split, chosen.id};
    names.removeIf([](const QString& name) { return name.isEmpty() || name == noRole || numberIn(name); });
    return names;
}

HeaderTest corpusHeaderTest(const SourceFile& file, const ReadOptions& options)
{
    const Roles& chosen = options.roles;
    const QStringList known = knownCorpusHeadings(chosen);
    const HeaderTest namesText =
        hasAnyHeading(chosen.text.isEmpty() ? known_headings::text : QStringList{chosen.text});
    // A title may hold a word such as "gender", so the row that names the text is sought first.
    const HeaderTest namesTextAndMore = [=](const QStringList& cells) {
        return namesText(cells) && columnsNamed(known, cells).size() > 1;
    };
    for (const HeaderTest& test : {namesTextAndMore, hasAnyHeading(known)}) {
        if (options.layout.header == Header::Absent ||
            headingsIn(file.head, test, LoneColumn::Allowed).isEmpty())
            continue;
        if (!headingIsALabel(sampleRecords(file.head, test, LoneColumn::Allowed), known))
            return test;
    }
    return [](const QStringList&) { return false; };
}

CorpusTable sampleCorpusTable(const SourceFile& file, const ReadOptions& options)
{
    return laidOutTable(file, sampleRecords(file.head, corpusHeaderTest(file, options), LoneColumn::Allowed),
                        options);
}

CorpusTable readCorpusTable(const SourceFile& file, const ReadOptions& options, const Job& job)
{
    Records records =
        readRecords(file, options.decoding(), corpusHeaderTest(file, options), LoneColumn::Allowed, job);
    const std::optional<OwnExport> own = restoreOwnExport(records);
    CorpusTable table = laidOutTable(file, std::move(records), options);
    refuseRepeatedHeadings(table.records);
    if (own) {
        table.isOwnExport = true;
        table.declaredTarget = own->target;
        table.records.listColumns.clear();
        for (const QString& name : {attribute::file, attribute::set})
            table.names[table.records.headings.indexOf(name)] = name;
    }
    return table;
}

QStringList attributeNamesFor(const Records& records)
{
    const qsizetype width = !records.headings.isEmpty() || records.rows.empty() ? records.headings.size()
                                                                                : records.rows[0].cells.size();
    QStringList names;
    QSet<QString> taken;
    while (names.size() < width) {
        // Different headings, such as `id` and `doc_id`, can give the same name.
        const QString name = attributeNameFor(records.headings.value(names.size()));
        const QString position = '_' + QString::number(names.size() + 1);
        names.append(name.isEmpty()         ? QString("column" + position)
                     : taken.contains(name) ? QString(name + position)
                                            : name);
        taken.insert(names.back());
    }
    return names;
}

void refuseRepeatedHeadings(const Records& records)
{
    QSet<QString> seen;
    for (const QString& heading : records.headings) {
        if (!heading.isEmpty() && seen.contains(plainHeading(heading)))
            throw Error({records.file, records.headerLine},
                        tr("Two columns are headed %1.").arg(inQuotes(heading)), tr("Rename or remove one."));
        seen.insert(plainHeading(heading));
    }
}

Roles withColumnNames(Roles chosen, const CorpusTable& table)
{
    for (QString* name : {&chosen.text, &chosen.target, &chosen.genre, &chosen.split, &chosen.id}) {
        if (const int number = name->toInt();
            number > 0 && number <= table.names.size() && columnMeantBy(*name, table.names).isEmpty())
            *name = table.names[number - 1];
    }
    return chosen;
}

} // namespace ductus
