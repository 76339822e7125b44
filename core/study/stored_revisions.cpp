#include "core/study/stored_revisions.h"

#include "core/base/named_blobs.h"
#include "core/study/schema.h"

namespace ductus {

void writeEdits(const Database& database, const EditLog& log, int first)
{
    for (int place = first; place < sizeOf(log); ++place)
        database.run("INSERT INTO revisions VALUES (?, ?, ?)",
                     {place + 1, log[place].hash, QString::fromUtf8(storedEdit(log[place]))});
}

EditLog loadEdits(const Database& database)
{
    EditLog log;
    if (formatOf(database) == 1)
        return log;
    database.run("SELECT number, hash, edit FROM revisions ORDER BY number", {}, [&](const Record& record) {
        log.push_back(editFrom(record.bytes(2)));
        log.back().hash = record.text(1);
        requireIntact(record.integer(0) == sizeOf(log));
    });
    return log;
}

QStringList storedEditHashes(const Database& database)
{
    QStringList hashes;
    if (formatOf(database) > 1)
        database.run("SELECT hash FROM revisions ORDER BY number", {},
                     [&](const Record& record) { hashes.append(record.text(0)); });
    return hashes;
}

} // namespace ductus
