#pragma once

#include "core/study/database.h"

#include <QDateTime>
#include <QStringList>

namespace ductus {

/// The file at a study's path is no longer the one that was opened there, or a later state of it.
class StudyReplaced : public Error {
public:
    explicit StudyReplaced(const QString& path);
};

/// An open study's link to its file, which other programs may add to, overwrite or replace at any time.
/// Safe to use from any thread.
class StudyFile {
public:
    using Use = std::function<void(const Database&)>;

    /// Throws Error unless it is a study in a known format.
    explicit StudyFile(const QString& path);

    const QString& path() const { return m_path; }
    const QString& corpusHash() const { return m_corpusHash; }

    /// `use` sees one state of the study. Throws StudyReplaced if the file has been overwritten with another.
    void read(const Use& use) const;
    /// Makes all of `change`, which touches only `tables` and their parts, or none of it. `upgrade` comes first
    /// if the file has an earlier format. Throws StudyReplaced as requireInPlace() does.
    void write(const QStringList& tables, const Use& upgrade, const Use& change);

    /// Throws StudyReplaced unless the file at the path has all that was read from or stored through this
    /// object.
    void requireInPlace() const;
    /// From then on, reading needs nothing of the file: it waits for no writer, and outlasts any overwriting.
    void keepPrivateCopy(const Job& job);

private:
    void requireSameCorpus(const Database& database) const;
    void requireSuccessor(const Database& database) const;

    QString m_path;
    QString m_corpusHash;

    mutable std::mutex m_reading;
    std::shared_ptr<const Database> m_database;
    bool m_isPrivate = false;
    mutable QDateTime m_lastChange; ///< Of the file, when it was last read.

    mutable std::mutex m_writing;
    QByteArray m_stamp; ///< Of the latest state that this object knows.
};

using StudyFilePtr = std::shared_ptr<StudyFile>;

/// Adds the present state to the file's history, by which a later state is told from an older copy.
void stampStudy(const Database& database);

} // namespace ductus
