#include "ui/session/drafts.h"

#include "core/base/files.h"
#include "core/corpus/revisions.h"

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QStandardPaths>

namespace ductus {
namespace {

const QString inUseSuffix = QStringLiteral(".in-use");

QDir draftsFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/drafts"};
}

QDir draftsFolderOf(const Corpus& corpus)
{
    return {draftsFolder().filePath(originalOf(corpus).hash.left(12))};
}

} // namespace

QString newDraftPath(const Corpus& corpus)
{
    const QDir folder = draftsFolderOf(corpus);
    makeFolder(folder.path());
    const QString stem = folder.filePath(safeFileName(corpus.name.left(40)) + " draft " +
                                         QDate::currentDate().toString(Qt::ISODate));
    QString path = stem + ".ductus";
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + " (" + QString::number(number) + ").ductus";
    return path;
}

bool isDraft(const QString& path)
{
    return QFileInfo(path).absoluteFilePath().startsWith(draftsFolder().absolutePath() + '/');
}

std::unique_ptr<QLockFile> markedInUse(const QString& draft)
{
    auto mark = std::make_unique<QLockFile>(draft + inUseSuffix);
    mark->setStaleLockTime(0);
    return mark->tryLock() ? std::move(mark) : nullptr;
}

QString takeAbandonedDraft()
{
    for (QDirIterator marks(draftsFolder().path(), {'*' + inUseSuffix}, QDir::Files,
                            QDirIterator::Subdirectories);
         marks.hasNext();) {
        const QString draft = marks.next().chopped(inUseSuffix.size());
        if (markedInUse(draft) && QFileInfo::exists(draft))
            return draft;
    }
    return {};
}

QStringList draftsOf(const Corpus& corpus)
{
    QStringList paths;
    for (const QFileInfo& file : draftsFolderOf(corpus).entryInfoList({"*.ductus"}, QDir::Files, QDir::Time))
        paths.append(file.filePath());
    return paths;
}

} // namespace ductus
