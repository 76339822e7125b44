#include "core/formats/readers/text_metadata.h"

#include "core/base/wording.h"
#include "core/formats/readers/file_names.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/tables/column_kinds.h"
#include "core/formats/tables/delimited_text.h"
#include "core/formats/tables/own_export.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace ductus {
namespace {

/// Finds a document by any way that a table may name its file.
class FileIndex {
public:
    FileIndex(const std::vector<Document>& documents, const SourceFile& table)
    {
        const QDir home('/' + QFileInfo(table.relativePath).path());
        for (int index = 0; index < sizeOf(documents); ++index) {
            const QString path = documents[index].attributes.value(attribute::file);
            for (const QString& name : {path, home.relativeFilePath('/' + path), path.section('/', -1)}) {
                const QString key = textFileStem(name).toCaseFolded();
                m_byName[key] = m_byName.value(key, index) == index ? index : -1;
            }
        }
    }

    /// -1 for none or several. A path from another computer is known by its last parts.
    int find(const QString& cell) const
    {
        constexpr int longestPath = 1000;
        QString path = cell.size() > longestPath
                           ? QString()
                           : QDir::cleanPath(idIn(cell).replace('\\', '/')).toCaseFolded();
        const bool isAbsolute = path.startsWith('/') || path.startsWith(u"../") || path.mid(1, 2) == u":/" ||
                                textFileStem(path) != path;
        for (; !path.isEmpty(); path = isAbsolute ? path.section('/', 1) : QString()) {
            for (const QString& key : {textFileStem(path), path}) {
                if (m_byName.contains(key))
                    return m_byName[key];
            }
        }
        return -1;
    }

private:
    QHash<QString, int> m_byName;
};

/// 0 if the file is no such list.
char delimiterOfAuthorList(const SourceFile& file)
{
    if (file.decoder != nullptr || !isNamedAsTable(file))
        return 0;
    for (const char delimiter : {',', ';', '\t'}) {
        std::vector<TableRow> rows = sampleDelimitedRows(file.head, delimiter);
        if (rows.size() > 2 && file.size() > textHeadBytes)
            rows.pop_back();
        const auto hasPath = [](const TableRow& row) {
            return textFileStem(row.cells.value(1)) != row.cells.value(1);
        };
        if (rows.size() > 1 && std::ranges::all_of(rows, hasPath))
            return delimiter;
    }
    return 0;
}

Records metadataRecords(const SourceFile& file, const ReadOptions& options, const Job& job)
{
    Records records{file.path};
    qsizetype width = 2;
    if (const char delimiter = delimiterOfAuthorList(file); delimiter != 0) {
        records.headings = QStringList{attribute::author, "path", "title"};
        records.rows = sampleDelimitedRows(file.text(options.encoding), delimiter);
        width = records.headings.size();
    } else if (!isNamedAsTable(file) && sampleCorpusTable(file, options).names.size() < 2) {
        records.rows = sampleDelimitedRows(file.text(options.encoding), ' ');
    } else {
        return readRecords(file, options.decoding(), corpusHeaderTest(file, options), LoneColumn::Allowed, job);
    }
    for (TableRow& row : records.rows)
        row.cells.resize(width);
    return records;
}

/// The column that names most files; -1 if none names any.
int keyColumnOf(const Records& records, const FileIndex& index)
{
    int key = -1;
    qsizetype most = 1;
    for (int column = 0; !records.rows.empty() && column < records.rows[0].cells.size(); ++column) {
        QSet<int> found{-1};
        for (const TableRow& row : records.rows)
            found.insert(index.find(row.cells[column]));
        if (found.size() > most) {
            most = found.size();
            key = column;
        }
    }
    return key;
}

/// A first row that names no file is the header. Without one, the first other column is the label.
void headMetadata(Records& records, int key, const FileIndex& index, bool needsLabels)
{
    const QString first = records.rows[0].cells[key].trimmed();
    if (index.find(first) < 0 && textFileStem(first) == first && !numberIn(first)) {
        promoteFirstRow(records);
    } else if (needsLabels && records.rows[0].cells.size() > 1) {
        records.headings.resize(records.rows[0].cells.size());
        records.headings[key == 0 ? 1 : 0] = "label";
    }
}

void describeFile(Document& document, const TableRow& row, const QStringList& names, int key,
                  const QString& table)
{
    for (int column = 0; column < names.size(); ++column) {
        const QString value = row.cells[column].trimmed();
        if (column == key || value.isEmpty())
            continue;
        QString& kept = document.attributes[names[column]];
        if (!kept.isEmpty() && kept != value)
            throw Error({table, row.line},
                        tr("The %1 is %2 here, but %3 in another table.")
                            .arg(names[column], inQuotes(value), inQuotes(kept)),
                        tr("Move one of the tables away."));
        kept = value;
    }
}

/// Returns the documents that have a row.
QSet<int> describeFiles(const Records& records, int key, const FileIndex& index,
                        std::vector<Document>& documents, std::vector<Warning>& warnings)
{
    const QStringList names = attributeNamesFor(records);
    std::vector<const TableRow*> strays;
    QSet<int> joined;
    for (const TableRow& row : records.rows) {
        const int document = index.find(row.cells[key]);
        if (document < 0) {
            strays.push_back(&row);
            continue;
        }
        if (joined.contains(document))
            throw Error({records.file, row.line},
                        tr("The file %1 has a second row here.").arg(inQuotes(row.cells[key])),
                        tr("Keep one row for each file."));
        joined.insert(document);
        describeFile(documents[document], row, names, key, records.file);
    }
    if (!strays.empty())
        warnings.push_back(
            {{records.file, strays[0]->line},
             tr("%1 names no one file, so its row was skipped (%2 in all).")
                 .arg(inQuotes(strays[0]->cells[key]), counted(sizeOf(strays), "%n row", "%n rows"))});
    return joined;
}

} // namespace

bool listsAuthorsAndPaths(const SourceFile& file)
{
    return delimiterOfAuthorList(file) != 0;
}

JoinedMetadata joinMetadata(const SourceFiles& files, std::vector<Document>& documents, bool needsLabels,
                            std::vector<Warning>& warnings, const Job& job)
{
    JoinedMetadata joined;
    std::vector<bool> described(documents.size());
    for (const SourceFile& file : files.gold) {
        const FileIndex index(documents, file);
        Records records = metadataRecords(file, files.options, job);
        if (const std::optional<OwnExport> own = restoreOwnExport(records))
            joined.target = own->target;
        const int key = keyColumnOf(records, index);
        if (key >= 0 && records.headings.isEmpty())
            headMetadata(records, key, index, needsLabels);
        if (key < 0 || records.headings.isEmpty()) {
            warnings.push_back(
                {{file.path, 1},
                 key < 0 ? tr("Not read: none of the table's columns names the text files.")
                         : tr("Not read: the table has no header, and the files have labels already.")});
            continue;
        }
        refuseRepeatedHeadings(records);
        std::ranges::copy(records.warnings, std::back_inserter(warnings));
        for (const int document : describeFiles(records, key, index, documents, warnings))
            described[document] = true;
        joined.files.append(file.relativePath);
    }
    if (const auto undescribed = std::ranges::count(described, false);
        !joined.files.isEmpty() && undescribed > 0)
        warnings.push_back({documents[std::ranges::find(described, false) - described.begin()].place,
                            tr("The metadata has no row for %1, of which this is the first.")
                                .arg(counted(undescribed, "%n file", "%n files"))});
    return joined;
}

} // namespace ductus
