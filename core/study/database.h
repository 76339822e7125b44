#pragma once

#include "core/base/error.h"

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

private:
    sqlite3_stmt* m_statement;
};

/// A connection to an existing SQLite file that throws Error on any failure. Unlike Qt SQL's, it may be used
/// from any thread, which lets jobs load text and models as they need them.
class Database {
public:
    /// `shownPath` names the file in errors.
    Database(const QString& path, QString shownPath);

    /// A second connection for the tables that are written once, with the study. It takes no locks, so reading
    /// a text never waits while a large model is stored. Call it within read().
    std::shared_ptr<const Database> unchangingTables() const;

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
