#include "core/study/stored_parts.h"

#include "core/base/memory.h"
#include "core/base/sha256.h"
#include "core/study/checksums.h"

namespace ductus {
namespace {

/// Empty blobs are not stored, so they do not count.
QByteArray digestOfBlobs(const NamedBlobs& blobs, const Job& job)
{
    constexpr qsizetype step = 8 << 20;
    Sha256 hash;
    for (const auto& [name, bytes] : blobs.asKeyValueRange()) {
        if (!bytes.isEmpty())
            hash.add(QString(name + ':' + QString::number(bytes.size()) + ':').toUtf8());
        for (qsizetype offset = 0; offset < bytes.size(); offset += step) {
            job.throwIfCancelled();
            hash.add(QByteArrayView(bytes).sliced(offset, std::min(step, bytes.size() - offset)));
        }
    }
    return hash.result();
}

NamedBlobs storedBlobs(const Database& database, const QString& identity, const Job& job)
{
    NamedBlobs blobs;
    database.run("SELECT name, sum(length(bytes)) FROM model_parts WHERE model = ? GROUP BY name", {identity},
                 [&](const Record& record) {
                     // It is held twice while it is loaded.
                     requireMemory(2 * record.integer(1), tr("Loading"), tr("Train with fewer features."));
                     blobs[record.text(0)].reserve(record.integer(1));
                 });
    database.run("SELECT name, bytes FROM model_parts WHERE model = ? ORDER BY name, chunk", {identity},
                 [&](const Record& record) {
                     job.report(tr("Loading"));
                     blobs[record.text(0)].append(record.view(1));
                 });
    return blobs;
}

} // namespace

void writeParts(const Database& database, const QString& identity, const NamedBlobs& blobs, const Job& job)
{
    // SQLite limits a blob to 1 GB, and small chunks keep a job quick to cancel.
    constexpr qsizetype chunkSize = 8 << 20;
    for (const auto& [name, bytes] : blobs.asKeyValueRange()) {
        for (qsizetype offset = 0; offset < bytes.size(); offset += chunkSize) {
            job.throwIfCancelled();
            const QByteArray chunk =
                QByteArray::fromRawData(bytes.constData() + offset, std::min(chunkSize, bytes.size() - offset));
            database.run("INSERT INTO model_parts VALUES (?, ?, ?, ?)",
                         {identity, name, offset / chunkSize, chunk});
        }
    }
    writeChecksum(database, "model/" + identity, digestOfBlobs(blobs, job));
}

void sealParts(const Database& database, const QString& identity, const Job& job)
{
    writeChecksum(database, "model/" + identity, digestOfBlobs(storedBlobs(database, identity, job), job));
}

NamedBlobs loadParts(const StudyFile& file, const QString& identity, const Job& job)
{
    NamedBlobs blobs;
    file.read([&](const Database& database) {
        blobs = storedBlobs(database, identity, job);
        if (!blobs.isEmpty())
            verifyChecksum(database, "model/" + identity, digestOfBlobs(blobs, job));
    });
    return blobs;
}

void deleteUnusedParts(const Database& database)
{
    database.script(R"(
        DELETE FROM model_parts WHERE model NOT IN (SELECT model FROM run_models UNION SELECT parts FROM layers);
        DELETE FROM checksums WHERE name GLOB 'model/*' AND
            substr(name, 7) NOT IN (SELECT model FROM run_models UNION SELECT parts FROM layers);
    )");
}

} // namespace ductus
