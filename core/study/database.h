#pragma once

#include "core/base/error.h"
#include "core/base/job.h"

#include <QVariantList>

#include <functional>
#include <memory>
#include <mutex>

struct sqlite3;
struct sqlite3_stmt;

namespace ductus {

/// One row of a query's result.
class Record {
public:
    explicit Record(sqlite3_stmt* statement) : m_statement(statement) {}
    qint64 integer(int column) const;
    QString text(int column) const;
    QByteArray bytes(int column) const;
    /// The same, valid only until the next row.
    QByteArrayView view(int column) const;
    int columnCount() const;
    /// False for NULL, and past the last column.
    bool has(int column) const;

private:
    sqlite3_stmt* m_statement;
};

/// A connection to an existing SQLite file that throws Error on any failure. Unlike Qt SQL's, it may be used
/// from any thread, which lets jobs load text and models as they need them.
class Database {
public:
    /// `shownPath` names the file in errors.
    Database(const QString& path, QString shownPath);

    /// Asks SQLite, since closing the file in any other way would drop this process's locks on it.
    static bool isDatabase(const QString& path);

    /// A copy in a temporary file that has no name, so that nothing else can change it.
    std::shared_ptr<const Database> privateCopy(const Job& job) const;
    /// Drops the cached pages, which SQLite may keep if another file was copied over this one.
    void forgetPages() const;

    const QString& shownPath() const { return m_shownPath; }

    /// Runs one statement with `values` bound to its question marks, calling `onRecord` for each row.
    void run(const char* sql, const QVariantList& values = {},
             const std::function<void(const Record&)>& onRecord = {}) const;
    /// The first column of the last row, or 0.
    qint64 integer(const char* sql, const QVariantList& values = {}) const;
    /// Runs statements that take no values.
    void script(const char* sql) const;

    /// All of `body` takes effect, or none of it.
    void write(const std::function<void()>& body) const { transaction("BEGIN IMMEDIATE", body); }
    /// `body` sees one state of the file, whatever other processes write.
    void read(const std::function<void()>& body) const { transaction("BEGIN", body); }

    /// Keeps other connections from writing until this one closes. A damaged file has no writers to keep out.
    void lockOutWriters() const;
    /// Throws Error if the file's structure is broken anywhere, also in parts that are loaded only later. That
    /// takes reading all of it, so in a large file a broken page is left to be reported when it is needed.
    void requireSoundPages() const;

private:
    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    Database(const QByteArray& name, int flags, QString shownPath);

    void transaction(const char* begin, const std::function<void()>& body) const;
    void check(int status) const;
    void waitForReplacementsJournal() const;
    bool wasReplaced() const;
    Error replacedError() const;

    QString m_shownPath;
    mutable std::recursive_mutex m_mutex;
    std::unique_ptr<sqlite3, Close> m_connection;
    mutable std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>, std::less<>> m_statements;
};

} // namespace ductus
