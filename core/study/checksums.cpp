#include "core/study/checksums.h"

#include "core/base/sha256.h"
#include "core/base/wording.h"
#include "core/study/schema.h"

namespace ductus {

QByteArray digestOfTables(const Database& database, const QStringList& tables)
{
    Sha256 hash;
    for (const QString& table : tables) {
        if (!hasTable(database, table))
            continue;
        database.run(qPrintable("SELECT * FROM " + table + " NOT INDEXED"), {}, [&](const Record& record) {
            for (int column = 0; column < record.columnCount(); ++column) {
                const bool hasValue = record.has(column);
                const QByteArrayView value = record.view(column);
                hash.add(QByteArray::number(hasValue ? value.size() : -1) + ':');
                hash.add(value);
            }
        });
    }
    return hash.result();
}

void writeChecksum(const Database& database, const QString& name, const QByteArray& checksum)
{
    database.run("INSERT OR REPLACE INTO checksums VALUES (?, ?)", {name, checksum});
}

std::optional<QByteArray> storedChecksum(const Database& database, const QString& name)
{
    if (formatOf(database) == 1)
        return {};
    std::optional<QByteArray> checksum;
    database.run("SELECT checksum FROM checksums WHERE name = ?", {name},
                 [&](const Record& record) { checksum = record.bytes(0); });
    if (!checksum)
        throw changedBytesError(database);
    return checksum;
}

void verifyChecksum(const Database& database, const QString& name, const QByteArray& checksum)
{
    if (storedChecksum(database, name).value_or(checksum) != checksum)
        throw changedBytesError(database);
}

Error changedBytesError(const Database& database)
{
    return {{database.shownPath()},
            tr("The study is damaged: what was read differs from what was stored."),
            tr("Restore it from a copy.")};
}

void sealTables(const Database& database, const QStringList& tables)
{
    for (const QString& table : tables)
        writeChecksum(database, "table/" + table, digestOfTables(database, {table}));
}

void verifyTables(const Database& database, const QStringList& tables)
{
    for (const QString& table : formatOf(database) > 1 ? tables : QStringList())
        verifyChecksum(database, "table/" + table, digestOfTables(database, {table}));
}

} // namespace ductus
