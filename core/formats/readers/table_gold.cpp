#include "core/formats/readers/table_gold.h"

#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/tables/assign_roles.h"
#include "core/formats/tables/gold.h"

#include <QHash>

#include <algorithm>
#include <tuple>

namespace ductus {
namespace {

/// For each row of `table`, that of `other` with its text; empty unless they are the same documents of one set.
std::vector<int> pairedRows(const CorpusTable& table, const CorpusTable& other)
{
    const std::vector<TableRow>& rows = table.records.rows;
    const std::vector<TableRow>& others = other.records.rows;
    if (rows.size() != others.size() || rows.size() < 2)
        return {};
    const QString set = setOfFile(*table.file);
    const QString otherSet = setOfFile(*other.file);
    if (set != otherSet && !set.isEmpty() && !otherSet.isEmpty())
        return {};
    const auto keyOf = [](const CorpusTable& of, const TableRow& row, bool byId) {
        return byId ? idIn(row.cells[of.id]) : row.cells[of.text].simplified();
    };
    // A gold file may have been sorted, and a few of its texts retyped.
    const bool byId = table.id >= 0 && other.id >= 0;
    QHash<QString, QList<int>> positions;
    for (int index = 0; index < sizeOf(others); ++index)
        positions[keyOf(other, others[index], byId)].append(index);
    std::vector<int> paired;
    int sameTexts = 0;
    for (const TableRow& row : rows) {
        QList<int>& found = positions[keyOf(table, row, byId)];
        if (found.isEmpty())
            return {};
        paired.push_back(found.takeFirst());
        sameTexts += int(keyOf(table, row, false) == keyOf(other, others[paired.back()], false));
    }
    return 2 * sameTexts > sizeOf(rows) ? std::move(paired) : std::vector<int>();
}

/// Whether the copy added anything.
bool takeColumnsOfCopy(CorpusTable& table, const CorpusTable& copy)
{
    const std::vector<int> paired = pairedRows(table, copy);
    const bool isGold = isNamedAsGold(*copy.file) || isNamedAsLabels(*copy.file);
    bool hasAdded = false;
    for (int from = 0; from < copy.names.size(); ++from) {
        if (from == copy.text || from == copy.id)
            continue;
        // Without headings, a column's number says nothing of which it is.
        if (!table.names.contains(copy.names[from]) ||
            (copy.records.headings.isEmpty() && copy.names.size() > table.names.size()))
            table.names.append(copy.names[from]);
        const qsizetype to = table.names.lastIndexOf(copy.names[from]);
        for (int index = 0; index < sizeOf(paired); ++index) {
            PackedStrings& cells = table.records.rows[index].cells;
            cells.resize(table.names.size());
            const TableRow& given = copy.records.rows[paired[index]];
            const QString own = idIn(cells[to]);
            if (own == idIn(given.cells[from]))
                continue;
            if (!isGold)
                throw Error(
                    {copy.file->path, given.line},
                    tr("The file has the same texts as %1, with other values.").arg(table.file->relativePath),
                    tr("If it holds the true labels, put “gold” in its name. Otherwise move it away, or open "
                       "one file."));
            // Placeholders for hidden labels vary, so the gold overrules whatever is there.
            cells.replace(to, given.cells[from]);
            hasAdded = true;
        }
    }
    return hasAdded;
}

QString setOfTableRow(const Document& document, const QString& split)
{
    const QString value = document.attributes.value(split);
    return value.isEmpty() ? document.attributes.value(attribute::set) : nameOf(kindOfSet(value));
}

std::vector<Document*> documentsInReachOf(const SourceFile& gold, std::vector<Document>& documents,
                                          const QString& split)
{
    const QString named = setOfFile(gold);
    std::vector<Document*> reached;
    for (const QString& wanted : {named.isEmpty() ? nameOf(SetKind::Test) : named, QString()}) {
        for (Document& document : documents) {
            if (setOfTableRow(document, split) == wanted)
                reached.push_back(&document);
        }
        if (!reached.empty())
            break;
    }
    return reached;
}

/// All of `reached`, or one file's, or those of an unsplit table that the gold names; else none.
std::vector<Document*> documentsThatFit(const Gold& gold, const std::vector<Document*>& reached,
                                        const QString& split)
{
    if (goldFits(gold, reached))
        return reached;
    QSet<QString> ids;
    for (const GoldRow& row : gold.rows)
        ids.insert(idIn(row.id));
    QMap<QString, std::vector<Document*>> byFile;
    std::vector<Document*> named;
    for (Document* document : reached) {
        byFile[document->attributes.value(attribute::file)].push_back(document);
        if (ids.contains(document->id) && setOfTableRow(*document, split).isEmpty())
            named.push_back(document);
    }
    const auto fits = [&](const std::vector<Document*>& some) { return goldFits(gold, some); };
    if (std::count_if(byFile.cbegin(), byFile.cend(), fits) == 1)
        return *std::find_if(byFile.cbegin(), byFile.cend(), fits);
    // A list of the classes by their numbers would fit the first rows too.
    QSet<QString> labels;
    for (const GoldRow& row : gold.rows)
        labels.insert(row.label);
    return !named.empty() && labels.size() < sizeOf(gold.rows) && fits(named) ? named
                                                                              : std::vector<Document*>();
}

} // namespace

QStringList mergeLabelledCopies(std::vector<CorpusTable>& tables, std::vector<Warning>& warnings)
{
    constexpr int mostCompared = 50; // More are a file for each author or day, and comparing them all is slow.
    QStringList labelFiles;
    const auto rank = [](const CorpusTable& table) {
        return std::tuple(isNamedAsGold(*table.file), isNamedAsLabels(*table.file), table.names.size());
    };
    for (int first = 0; first < sizeOf(tables) && sizeOf(tables) <= mostCompared; ++first) {
        for (int second = sizeOf(tables) - 1; second > first; --second) {
            if (pairedRows(tables[first], tables[second]).empty())
                continue;
            if (rank(tables[first]) > rank(tables[second]))
                std::swap(tables[first], tables[second]);
            const SourceFile& copy = *tables[second].file;
            if (takeColumnsOfCopy(tables[first], tables[second]))
                labelFiles.append(copy.relativePath);
            else
                warnings.push_back(
                    {{copy.path, 1}, tr("Not read: it repeats %1.").arg(tables[first].file->relativePath)});
            tables.erase(tables.begin() + second);
        }
    }
    return labelFiles;
}

bool joinTableGold(const SourceFile& file, std::vector<Document>& documents, const TableGoldRequest& request,
                   std::vector<Warning>& warnings, const Job& job)
{
    std::vector<Warning> toldLater;
    QStringList names = attributeNamesOf(documents, job) + request.plainAttributes;
    names.removeOne(attribute::set);
    const Roles& chosen = request.roles;
    if (!chosen.target.isEmpty() && columnMeantBy(chosen.target, names).isEmpty())
        names.append(attributeNameFor(chosen.target)); // Only the gold has it.
    const Roles roles =
        rolesAmong(names, {noRole, chosen.target, chosen.genre, chosen.split}, {file.path}, toldLater);
    const QString target = roles.target.isEmpty() ? "label" : roles.target;
    const std::vector<Document*> reached = documentsInReachOf(file, documents, roles.split);
    if (reached.empty()) {
        warnings.push_back({{file.path, 1}, tr("Not used: there is no test set for this gold.")});
        return false;
    }
    const Gold gold =
        parseGold(file.path, decodeAsText(file, request.decoding, job), {target, request.idHeading}, warnings);
    const std::vector<Document*> fitting = documentsThatFit(gold, reached, roles.split);
    if (fitting.empty() && !isNamedAsGold(file)) {
        warnings.push_back({{file.path, 1}, tr("Not used: its rows are not those of the documents.")});
        return false;
    }
    const std::vector<Document*>& labelled = fitting.empty() ? reached : fitting;
    const bool isHidden = std::ranges::all_of(
        labelled, [&](const Document* each) { return each->attributes.value(target) == u"-1"; });
    for (Document* document : labelled) {
        if (isHidden || document->attributes.value(target) == u"?")
            document->attributes.remove(target);
        if (labelled.size() < reached.size() && document->attributes.value(attribute::set).isEmpty() &&
            roles.split.isEmpty())
            document->attributes[attribute::set] = setOfFile(file);
    }
    joinGold(gold, labelled, target, warnings);
    return true;
}

} // namespace ductus
