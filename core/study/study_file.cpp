#include "core/study/study_file.h"

#include "core/base/sha256.h"
#include "core/base/wording.h"
#include "core/study/checksums.h"
#include "core/study/schema.h"

#include <QFileInfo>

namespace ductus {
namespace {

constexpr int stampBytes = 8;

QString hashOfStoredCorpus(const Database& database)
{
    QString hash;
    database.run("SELECT hash FROM corpus", {}, [&](const Record& record) { hash = record.text(0); });
    return hash;
}

/// Format 1 has no history, so its work stands for its state.
QByteArray latestStamp(const Database& database)
{
    if (formatOf(database) == 1)
        return digestOfTables(database,
                              study_tables::runs + study_tables::published + study_tables::annotations)
            .left(stampBytes);
    QByteArray stamp;
    database.run("SELECT stamp FROM history ORDER BY position DESC LIMIT 1", {},
                 [&](const Record& record) { stamp = record.bytes(0); });
    return stamp;
}

void addStamp(const Database& database, const QByteArray& digest)
{
    database.run("INSERT INTO history (stamp) VALUES (?)", {digest.left(stampBytes)});
    sealTables(database, study_tables::history);
}

} // namespace

void stampStudy(const Database& database)
{
    Sha256 hash;
    hash.add(latestStamp(database));
    database.run("SELECT checksum FROM checksums WHERE name GLOB 'table/*' ORDER BY name", {},
                 [&](const Record& record) { hash.add(record.view(0)); });
    addStamp(database, hash.result());
}

StudyReplaced::StudyReplaced(const QString& path)
    : Error({path}, tr("Another program has replaced or removed the study since it was opened."),
            tr("Open it again."))
{
}

StudyFile::StudyFile(const QString& path)
    : m_path(path), m_database(std::make_shared<const Database>(path, path))
{
    m_database->read([&] {
        requireKnownSchema(*m_database, path);
        m_corpusHash = hashOfStoredCorpus(*m_database);
        m_stamp = latestStamp(*m_database);
    });
}

void StudyFile::read(const Use& use) const
{
    const std::scoped_lock lock(m_reading);
    if (!m_isPrivate) {
        const QDateTime change = QFileInfo(m_path).metadataChangeTime();
        if (std::exchange(m_lastChange, change) != change)
            m_database->forgetPages();
    }
    m_database->read([&] {
        requireSameCorpus(*m_database);
        use(*m_database);
    });
}

void StudyFile::write(const QStringList& tables, const Use& upgrade, const Use& change)
{
    const std::scoped_lock lock(m_writing);
    if (!Database::isDatabase(m_path))
        throw StudyReplaced(m_path);
    const Database database(m_path, m_path);
    QByteArray stamp;
    database.write([&] {
        requireSuccessor(database);
        if (formatOf(database) < studyFormatVersion) {
            upgrade(database);
            addStamp(database, m_stamp); // Others have that state open too.
        }
        // Sealing would else pass off earlier damage as sound.
        verifyTables(database, tables + study_tables::history);
        change(database);
        sealTables(database, tables);
        stampStudy(database);
        stamp = latestStamp(database);
    });
    m_stamp = stamp;
}

void StudyFile::requireInPlace() const
{
    const std::scoped_lock lock(m_writing);
    if (!Database::isDatabase(m_path))
        throw StudyReplaced(m_path);
    const Database database(m_path, m_path);
    database.read([&] { requireSuccessor(database); });
}

void StudyFile::keepPrivateCopy(const Job& job)
{
    std::unique_lock lock(m_reading);
    if (m_isPrivate)
        return;
    const std::shared_ptr<const Database> shared = m_database;
    lock.unlock();
    const std::shared_ptr<const Database> copy = shared->privateCopy(job);
    requireSameCorpus(*copy);
    lock.lock();
    m_database = copy;
    m_isPrivate = true;
}

void StudyFile::requireSameCorpus(const Database& database) const
{
    if (hashOfStoredCorpus(database) != m_corpusHash)
        throw StudyReplaced(m_path);
}

void StudyFile::requireSuccessor(const Database& database) const
{
    if (!hasTable(database, "corpus"))
        throw StudyReplaced(m_path);
    requireKnownSchema(database, m_path);
    requireSameCorpus(database);
    if (latestStamp(database) != m_stamp &&
        (formatOf(database) == 1 ||
         database.integer("SELECT count(*) FROM history WHERE stamp = ?", {m_stamp}) == 0))
        throw StudyReplaced(m_path);
}

} // namespace ductus
