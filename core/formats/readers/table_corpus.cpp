// A corpus in tables: a row to a document, in one file or several.

#include "core/base/background_release.h"
#include "core/base/registry.h"
#include "core/base/wording.h"
#include "core/formats/readers/plain_columns.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/readers/table_gold.h"
#include "core/formats/readers/table_roles.h"
#include "core/formats/tables/assign_roles.h"
#include "core/formats/tables/column_kinds.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace ductus {
namespace {

/// An author's posts, as strings or as objects that have a text, with a blank line between them.
QString joinedPosts(const QString& cell)
{
    const QJsonDocument list = QJsonDocument::fromJson(cell.toUtf8());
    if (!list.isArray())
        return cell;
    QStringList posts;
    const QJsonArray items = list.array();
    for (const QJsonValue item : items) {
        const QJsonObject post = item.toObject();
        const QStringList named = columnsNamed(known_headings::text, post.keys());
        if (item.isArray() || (item.isObject() && named.isEmpty()))
            return cell;
        posts.append((item.isObject() ? post[named[0]] : item).toVariant().toString());
    }
    posts.removeAll(QString());
    // A list of single words is one text that was tokenised.
    constexpr int fewestTokens = 4;
    const bool isTokens = posts.size() >= fewestTokens && items[0].isString() && posts.filter(" ").isEmpty();
    return normalised(posts.join(isTokens ? " " : "\n\n"));
}

class TableCorpusReader {
public:
    TableCorpusReader(const SourceFiles& files, const Job& job)
        : m_files(files), m_options(files.options), m_job(job)
    {
    }

    Corpus read()
    {
        const auto releaseTables = releaseInBackgroundIfCancelled(m_tables, m_job);
        const auto releaseDocuments = releaseInBackgroundIfCancelled(m_documents, m_job);
        if (const std::vector<CorpusTable> samples = sampleTables(m_files.documents, m_options);
            !samples.empty())
            m_options.roles = withColumnNames(m_options.roles, samples[0]);
        for (const SourceFile& file : m_files.documents) {
            m_job.report(tr("Reading"), sizeOf(m_tables), sizeOf(m_files.documents));
            check(m_tables.emplace_back(readCorpusTable(file, m_options, m_job)));
        }
        m_options.roles = rolesShownBy(m_tables, m_options.roles, m_warnings);
        QStringList labelFiles = mergeLabelledCopies(m_tables, m_warnings);
        refuseUnlikeUnheadedTables();
        std::vector<QStringList> names;
        for (const CorpusTable& table : m_tables)
            names.push_back(attributesOf(table));
        std::vector<Column> plain = takePlainColumns(m_tables, names, m_options.roles, m_job);
        for (int index = 0; index < sizeOf(m_tables); ++index)
            addDocuments(m_tables[index], names[index]);
        const TableGoldRequest request{m_options.roles, m_tables[0].records.headings.value(m_tables[0].id),
                                       m_options.decoding(), namesOf(plain)};
        for (const SourceFile& file : m_files.gold) {
            if (joinTableGold(file, m_documents, request, m_warnings, m_job))
                labelFiles.append(file.relativePath);
        }
        Corpus corpus =
            assignRoles(m_documents, m_options.roles, std::move(m_warnings), m_job, std::move(plain));
        discardDocuments(m_documents, m_job);
        if (std::ranges::any_of(m_rowNames, [](const QString& name) { return !name.isEmpty(); }))
            corpus.rowNames = m_rowNames;
        corpus.reading.labelFiles = labelFiles;
        for (const CorpusTable& table : m_tables)
            corpus.reading.tables.push_back({table.file->relativePath, table.records.syntax,
                                             table.records.sheet, table.records.headerLine,
                                             table.title(table.text), table.title(table.id)});
        return corpus;
    }

private:
    QStringList takenColumns(const CorpusTable& table) const
    {
        return columnsNamed({m_options.roles.target, m_options.roles.genre, m_options.roles.split},
                            table.names);
    }

    void check(const CorpusTable& table)
    {
        const Place header{table.file->path, table.records.headerLine};
        const QString& id = m_options.roles.id;
        std::ranges::copy(table.records.warnings, std::back_inserter(m_warnings));
        if (table.records.rows.empty())
            throw Error(header, tr("The table has a header but no rows."), tr("Restore or remove it."));
        if (table.text < 0 || table.text == table.id || takenColumns(table).contains(table.names[table.text]))
            throw Error(header, tr("The text needs a column of its own."), {}, {ReadingOption::Text});
        if (table.id < 0 && !id.isEmpty() && id != noRole)
            throw Error(header, tr("The table has no column %1.").arg(inQuotes(id)), suggest(id, table.names),
                        {ReadingOption::Id});
    }

    /// Columns without headings are matched by their numbers. A test table may still lack all but its texts and
    /// ids.
    void refuseUnlikeUnheadedTables() const
    {
        const CorpusTable& widest = *std::ranges::max_element(
            m_tables, {}, [](const CorpusTable& table) { return table.names.size(); });
        for (const CorpusTable& table : m_tables) {
            const bool isUnheaded = table.records.headings.isEmpty();
            const bool isAlike = isUnheaded == widest.records.headings.isEmpty() &&
                                 (!isUnheaded || table.names.size() == widest.names.size());
            if (!isAlike && table.names.size() > (table.id < 0 ? 1 : 2))
                throw Error(
                    {table.file->path},
                    tr("Its columns cannot be matched with those of %1.").arg(widest.file->relativePath),
                    tr("Give both tables a header."), {ReadingOption::Header, isUnheaded ? "yes" : "no"});
        }
    }

    /// For each column; empty for one that is no attribute.
    QStringList attributesOf(const CorpusTable& table) const
    {
        const QStringList taken = takenColumns(table);
        QStringList names = table.names;
        for (int column = 0; column < names.size(); ++column) {
            if (column == table.text ||
                (!taken.contains(names[column]) && (column == table.id || isRowIndex(table.records, column))))
                names[column].clear();
        }
        return names;
    }

    void addDocuments(CorpusTable& table, const QStringList& names)
    {
        std::vector<TableRow>& rows = table.records.rows;
        const SourceFile& file = *table.file;
        const QString set = setOfFile(file);
        const bool hasRowNames = table.id != 0 && isRowIndex(table.records, 0);
        const bool holdsPosts = table.records.listColumns.contains(table.text);
        if (m_documents.empty())
            m_documents.reserve(rows.size());
        for (int index = 0; index < sizeOf(rows); ++index) {
            if (index % 4096 == 4095)
                m_job.report(tr("Making documents"), index, sizeOf(rows));
            const TableRow row = std::move(rows[index]);
            Document document{table.id >= 0 ? idIn(row.cells[table.id]) : QString::number(++m_rowsInSet[set]),
                              holdsPosts ? joinedPosts(row.cells[table.text]) : row.cells[table.text],
                              {{attribute::file, file.relativePath}, {attribute::set, set}},
                              {file.path, row.line}};
            for (int column = 0; column < names.size(); ++column) {
                if (!names[column].isEmpty())
                    document.attributes[names[column]] = row.cells[column].trimmed();
            }
            m_documents.push_back(std::move(document));
            m_rowNames.append(hasRowNames ? row.cells[0].trimmed() : QString());
        }
        rows = std::vector<TableRow>();
    }

    const SourceFiles& m_files;
    ReadOptions m_options; ///< With the roles that have been found so far.
    const Job& m_job;
    std::vector<CorpusTable> m_tables;
    std::vector<Document> m_documents;
    QStringList m_rowNames; ///< One for each document.
    std::vector<Warning> m_warnings;
    QHash<QString, int> m_rowsInSet;
};

} // namespace

Format tableFormat()
{
    return {
        .name = "table",
        .title = tr("table"),
        .read = [](const SourceFiles& files, const Job& job) { return TableCorpusReader(files, job).read(); },
        .refusesEmptyFiles = true,
        .classifyFiles = classifyTableFiles,
        .conventions = {.hasFreeAttributes = true},
        .unit = DocumentUnit::Row};
}

} // namespace ductus
