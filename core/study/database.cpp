#include "core/study/database.h"

#include "core/base/wording.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QStringDecoder>

#include <sqlite3.h>

namespace ductus {
namespace {

int bindValue(sqlite3_stmt* statement, int index, const QVariant& value)
{
    if (value.typeId() == QMetaType::QByteArray) {
        // Not copied: the caller's list holds the bytes until the statement is reset.
        const QByteArray bytes = value.toByteArray();
        return sqlite3_bind_blob64(statement, index, bytes.constData(), bytes.size(), nullptr);
    }
    if (value.typeId() == QMetaType::QString) {
        const QByteArray utf8 = value.toString().toUtf8();
        return sqlite3_bind_text64(statement, index, utf8.constData(), utf8.size(), SQLITE_TRANSIENT,
                                   SQLITE_UTF8); // NOLINT(performance-no-int-to-ptr)
    }
    return sqlite3_bind_int64(statement, index, value.toLongLong());
}

} // namespace

qint64 Record::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

QString Record::text(int column) const
{
    // QString::fromUtf8 would drop a leading U+FEFF, and SQLite's own conversion replaces U+FFFE and U+FFFF.
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(view(column));
}

QByteArray Record::bytes(int column) const
{
    return view(column).toByteArray();
}

QByteArrayView Record::view(int column) const
{
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return {bytes, sqlite3_column_bytes(m_statement, column)};
}

int Record::columnCount() const
{
    return sqlite3_column_count(m_statement);
}

bool Record::has(int column) const
{
    return column < columnCount() && sqlite3_column_type(m_statement, column) != SQLITE_NULL;
}

void Database::Close::operator()(sqlite3* connection) const
{
    sqlite3_close(connection);
}

void Database::Close::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

// SQLite opens a write-protected file for reading only.
Database::Database(const QString& path, QString shownPath)
    : Database(QFileInfo(path).absoluteFilePath().toUtf8(), SQLITE_OPEN_READWRITE, std::move(shownPath))
{
}

Database::Database(const QByteArray& name, int flags, QString shownPath) : m_shownPath(std::move(shownPath))
{
    constexpr int patienceMs = 30'000;
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(name.constData(), &connection, flags, nullptr);
    m_connection.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, patienceMs);
    script("PRAGMA trusted_schema = OFF");
}

bool Database::isDatabase(const QString& path)
{
    constexpr int headerBytes = 100; // SQLite takes a shorter file for an empty database.
    const QFileInfo file(path);
    if (!file.isFile() || file.size() < headerBytes)
        return false;
    sqlite3* opened = nullptr;
    int status =
        sqlite3_open_v2(qUtf8Printable(file.absoluteFilePath()), &opened, SQLITE_OPEN_READONLY, nullptr);
    const std::unique_ptr<sqlite3, Close> connection(opened);
    if (status == SQLITE_OK)
        status = sqlite3_exec(opened, "PRAGMA schema_version", nullptr, nullptr, nullptr);
    return status != SQLITE_NOTADB && status != SQLITE_CANTOPEN;
}

std::shared_ptr<const Database> Database::privateCopy(const Job& job) const
{
    constexpr int pagesAtATime = 512;
    std::shared_ptr<const Database> copy(
        new Database({}, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, m_shownPath));
    const std::unique_ptr<sqlite3_backup, decltype(&sqlite3_backup_finish)> backup(
        sqlite3_backup_init(copy->m_connection.get(), "main", m_connection.get(), "main"),
        sqlite3_backup_finish);
    for (int status = backup ? SQLITE_OK : SQLITE_NOMEM; status != SQLITE_DONE;) {
        check(status);
        job.throwIfCancelled();
        const std::scoped_lock lock(m_mutex);
        waitForReplacementsJournal();
        status = sqlite3_backup_step(backup.get(), pagesAtATime);
    }
    return copy;
}

void Database::forgetPages() const
{
    const std::scoped_lock lock(m_mutex);
    sqlite3_db_release_memory(m_connection.get());
}

bool Database::wasReplaced() const
{
    int moved = 0;
    sqlite3_file_control(m_connection.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

Error Database::replacedError() const
{
    return {{m_shownPath},
            tr("Another program has replaced the study and is writing to it."),
            tr("Open it again.")};
}

void Database::check(int status) const
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    const QString reason = QString::fromUtf8(sqlite3_errmsg(m_connection.get()));
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
        throw Error({m_shownPath}, tr("The study is damaged: %1.").arg(reason), tr("Restore it from a copy."));
    throw Error({m_shownPath}, tr("The study cannot be read or written: %1.").arg(reason));
}

void Database::run(const char* sql, const QVariantList& values,
                   const std::function<void(const Record&)>& onRecord) const
{
    const std::scoped_lock lock(m_mutex);
    waitForReplacementsJournal();
    auto& prepared = m_statements[sql];
    if (!prepared) {
        sqlite3_stmt* fresh = nullptr;
        check(sqlite3_prepare_v2(m_connection.get(), sql, -1, &fresh, nullptr));
        prepared.reset(fresh);
    }
    sqlite3_stmt* const statement = prepared.get();
    const auto reset = qScopeGuard([statement] { sqlite3_reset(statement); });
    for (int index = 0; index < values.size(); ++index)
        check(bindValue(statement, index + 1, values[index]));
    int status = sqlite3_step(statement);
    for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
        if (onRecord)
            onRecord(Record(statement));
    }
    check(status);
}

qint64 Database::integer(const char* sql, const QVariantList& values) const
{
    qint64 value = 0;
    run(sql, values, [&](const Record& record) { value = record.integer(0); });
    return value;
}

void Database::script(const char* sql) const
{
    const std::scoped_lock lock(m_mutex);
    check(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr));
}

void Database::lockOutWriters() const
{
    const int status = sqlite3_exec(m_connection.get(), "BEGIN IMMEDIATE", nullptr, nullptr, nullptr);
    if (status != SQLITE_CORRUPT && status != SQLITE_NOTADB)
        check(status);
}

void Database::requireSoundPages() const
{
    constexpr qint64 largestCheckedBytes = 200'000'000;
    if (integer("PRAGMA page_count") * integer("PRAGMA page_size") > largestCheckedBytes)
        return;
    run("PRAGMA integrity_check(1)", {}, [&](const Record& record) {
        if (record.text(0) != "ok")
            throw Error({m_shownPath}, tr("The study is damaged: some of its pages are broken."),
                        tr("Restore it from a copy."));
    });
}

// A file that was replaced while open can still be read. But SQLite finds a journal by name, so it would take
// the new file's for its own, play it back and delete it.
void Database::waitForReplacementsJournal() const
{
    sqlite3* const connection = m_connection.get();
    if (sqlite3_get_autocommit(connection) == 0 || !wasReplaced())
        return;

    const char* journal = sqlite3_filename_journal(sqlite3_db_filename(connection, "main"));
    for (int waitedMs = 0; wasReplaced() && QFileInfo::exists(QString::fromUtf8(journal));
         waitedMs += sqlite3_sleep(10)) {
        if (waitedMs > 2000)
            throw replacedError();
    }
}

void Database::transaction(const char* begin, const std::function<void()>& body) const
{
    const std::scoped_lock lock(m_mutex);
    waitForReplacementsJournal();
    script(begin);
    auto rollBack =
        qScopeGuard([this] { sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr); });
    body();
    script("COMMIT");
    rollBack.dismiss();
}

} // namespace ductus
