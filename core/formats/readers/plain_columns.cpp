#include "core/formats/readers/plain_columns.h"

#include "core/base/wording.h"

namespace ductus {
namespace {

/// Alike for all the names that columnMeantBy() takes for one.
QString spellingOfRole(const QString& name)
{
    return plainHeading(attributeNameFor(name));
}

/// Whatever gold and assignRoles() may read or write.
QSet<QString> spellingsOfRoles(const Roles& chosen)
{
    using namespace known_headings;
    const QStringList names = target + genre + split + language +
                              QStringList{chosen.target, chosen.genre, chosen.split, attribute::file,
                                          "doc_genre",   "doc_id",     "no_label"};
    QSet<QString> spellings;
    for (const QString& name : names)
        spellings.insert(spellingOfRole(name));
    return spellings;
}

} // namespace

std::vector<Column> takePlainColumns(const std::vector<CorpusTable>& tables, std::vector<QStringList>& names,
                                     const Roles& chosen, const Job& job)
{
    const QSet<QString> roles = spellingsOfRoles(chosen);
    QMap<QString, QHash<int, int>> columnInTable;
    for (int table = 0; table < sizeOf(tables); ++table) {
        job.throwIfCancelled();
        for (int column = 0; column < names[table].size(); ++column) {
            QString& name = names[table][column];
            if (!name.isEmpty() && !roles.contains(spellingOfRole(name)) && !roles.contains(plainHeading(name)))
                columnInTable[std::exchange(name, {})][table] = column;
        }
    }
    const QStringList taken = columnInTable.keys();
    const QList<QHash<int, int>> places = columnInTable.values();
    std::vector<Column> columns(taken.size());
    job.forEach(sizeOf(columns), [&](int index) {
        job.report(tr("Sorting attributes"), index, sizeOf(columns));
        QStringList values;
        for (int table = 0; table < sizeOf(tables); ++table) {
            const int column = places[index].value(table, -1);
            for (const TableRow& row : tables[table].records.rows)
                values.append(row.cells.value(column).trimmed());
        }
        columns[index] = Column::fromValues(taken[index], values, job);
    });
    return columns;
}

} // namespace ductus
