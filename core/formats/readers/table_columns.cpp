#include "core/formats/readers/table_columns.h"

#include "core/base/numbers.h"
#include "core/formats/readers/recognition.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/tables/gold.h"

#include <QDirIterator>

namespace ductus {
namespace {

TableColumns columnsOfSample(const CorpusTable& table)
{
    constexpr int shownRows = 20;
    TableColumns columns{.text = table.text, .id = table.id, .isWorkbook = table.file->decoder != nullptr};
    for (int column = 0; column < table.names.size(); ++column)
        columns.titles.append(table.title(column));
    for (const TableRow& row : firstOf(table.records.rows, shownRows))
        columns.rows.push_back(row.cells.toList());
    return columns;
}

} // namespace

TableColumns tableColumnsAt(const QString& path, const ReadOptions& options, const Job& job)
{
    // So many files are no set of tables, and listing them a second time would be slow.
    constexpr int maxTables = 200;
    int count = 0;
    for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext(); files.next()) {
        if (++count > maxTables)
            return {};
    }
    try {
        SourceListing listing = listSource(path, options, job);
        const RecognisedSource found = recogniseSource(listing, options, path);
        if (found.format != nullptr && found.format->unit != DocumentUnit::Row)
            return {};
        for (const CorpusTable& table : sampleTables(listing.files(), options)) {
            if (found.format != nullptr ? found.uses[table.file - listing.files().data()] == FileUse::Documents
                                        : !holdsOnlyLabels(*table.file))
                return columnsOfSample(table);
        }
        return {};
    } catch (const Error&) {
        return {}; // Reading the source will say what is wrong.
    }
}

} // namespace ductus
