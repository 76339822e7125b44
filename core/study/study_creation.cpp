#include "core/study/study_creation.h"

#include "core/base/files.h"
#include "core/base/wording.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <filesystem>

namespace ductus {
namespace {

void removeWithJournal(const QString& path)
{
    QFile::remove(path);
    QFile::remove(path + "-journal");
}

/// Puts the study `from` in the place of whatever is at `path`, in one step.
void replaceStudyFile(const QString& from, const QString& path)
{
    // Taking the old study's lock waits for its writer, and undoes a write that was killed half way.
    std::optional<Database> old;
    if (Database::isDatabase(path))
        old.emplace(path, path).lockOutWriters();
    // SQLite would play a journal that is left over into the new file.
    QFile::remove(path + "-journal");
#ifdef Q_OS_WIN
    old.reset(); // An open file cannot be replaced there.
#endif
    // Unlike QFile::rename, this replaces the old file.
    std::error_code failure;
    std::filesystem::rename(QFile(from).filesystemFileName(), QFile(path).filesystemFileName(), failure);
    if (failure)
        throw Error({path},
                    tr("The study cannot be written: %1.").arg(QString::fromStdString(failure.message())));
}

} // namespace

CreationLock::CreationLock(const QString& path, const Job& job) : m_file(path + ".lock")
{
    // For a lock whose owner died before signing it. The system keeps a living owner's from being taken.
    m_file.setStaleLockTime(1000);
    while (!m_file.tryLock(100)) {
        if (m_file.error() != QLockFile::LockFailedError)
            throw Error({path}, tr("The study cannot be written: its folder is missing, read-only or full."));
        job.throwIfCancelled();
    }
}

void createStudyFile(const QString& path, const std::function<void(const Database&)>& fill)
{
    const QString draft = path + ".part";
    removeWithJournal(draft); // Left by a save that was killed.
    QFile draftFile(draft);
    if (!draftFile.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw Error({path}, tr("The study cannot be written: %1.").arg(draftFile.errorString()));
    draftFile.close();
    const auto removeDraft = qScopeGuard([&] { removeWithJournal(draft); });
    {
        const Database database(draft, path);
        database.write([&] { fill(database); });
    }
    replaceStudyFile(draft, path);
    syncFolder(QFileInfo(path).absolutePath());
}

} // namespace ductus
