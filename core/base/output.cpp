#include "core/base/output.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/sha256.h"
#include "core/base/wording.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QTemporaryDir>

#include <map>

namespace ductus {
namespace {

const QString writtenListName = QStringLiteral(".ductus-written");

QString checksumOfOutput(const QByteArray& bytes)
{
    return sha256Of(bytes).toHex();
}

class WrittenLists {
public:
    /// Empty if Ductus did not write the file.
    QJsonObject entryOf(const QString& path)
    {
        const QFileInfo file(path);
        return listBeside(file).value(file.fileName()).toObject();
    }

    void set(const QString& path, const QJsonObject& entry)
    {
        const QFileInfo file(path);
        listBeside(file).insert(file.fileName(), entry);
    }

    void remove(const QString& path)
    {
        const QFileInfo file(path);
        listBeside(file).remove(file.fileName());
    }

    OutputFiles files() const
    {
        OutputFiles all;
        for (const auto& [path, list] : m_lists)
            all.push_back({path, QJsonDocument(list).toJson()});
        return all;
    }

private:
    QJsonObject& listBeside(const QFileInfo& file)
    {
        const auto [list, isNew] = m_lists.try_emplace(file.dir().filePath(writtenListName));
        if (isNew && QFileInfo(list->first).isFile())
            list->second = QJsonDocument::fromJson(readBytes(list->first)).object();
        return list->second;
    }

    std::map<QString, QJsonObject> m_lists;
};

void requireReplaceable(const Destination& folder, const QString& name, const QJsonObject& listed,
                        const QJsonObject& wanted)
{
    const QString path = QDir(folder.path).filePath(name);
    const QFileInfo earlier(path);
    if (!earlier.exists())
        return;
    if (!earlier.isFile() || !earlier.isWritable())
        throw Error({path}, tr("The file cannot be written."),
                    tr("Check the path and its permissions. The earlier files are as they were."));
    if (folder.isSource && folder.isSource(path))
        throw Error({path}, tr("This file holds the corpus or a study, and would be replaced."),
                    tr("Choose another name or folder. Nothing was written."));
    if (folder.isConfirmed || earlier.size() == 0 || (listed.isEmpty() && folder.adopted.contains(name)))
        return;
    const QString checksum = checksumOfOutput(readBytes(path));
    const bool hasSamePurpose = listed["purpose"] == wanted["purpose"];
    if (checksum == wanted["sha256"].toString() || (hasSamePurpose && checksum == listed["sha256"].toString()))
        return;
    throw Error({path},
                listed.isEmpty() ? tr("Ductus did not write this file, and would replace it.")
                : hasSamePurpose ? tr("This file has changed since Ductus wrote it, and would be replaced.")
                                 : tr("Ductus wrote this file for another purpose, and would replace it."),
                tr("Move or delete it, or choose another name or folder. Nothing was written."));
}

/// Renames that are undone unless they are kept.
class Renames {
public:
    ~Renames()
    {
        std::ranges::reverse(m_done);
        for (const auto& [from, to] : m_done)
            QDir().rename(to, from);
    }

    bool make(const QString& from, const QString& to)
    {
        if (!QDir().rename(from, to))
            return false;
        m_done.emplace_back(from, to);
        return true;
    }

    void keep() { m_done.clear(); }

private:
    std::vector<std::pair<QString, QString>> m_done;
};

/// Those of the folder's obsolete files that may go. They leave the lists.
QStringList takeRemovable(const Destination& folder, const QStringList& written, WrittenLists& lists)
{
    QStringList paths;
    for (const QString& name : folder.obsolete) {
        const QString path = QDir(folder.path).filePath(name);
        if (!written.contains(path, Qt::CaseInsensitive) && QFileInfo(path).isFile() &&
            !(folder.isSource && folder.isSource(path)) &&
            lists.entryOf(path).value("sha256").toString() == checksumOfOutput(readBytes(path))) {
            lists.remove(path);
            paths.append(path);
        }
    }
    return paths;
}

/// The drafts are named by their places among `targets`.
void moveIntoPlace(const QTemporaryDir& drafts, const QStringList& targets, const QStringList& removed)
{
    Renames renames;
    for (int index = 0; index < removed.size(); ++index)
        renames.make(removed[index], drafts.filePath(QString::number(index) + ".removed"));
    for (int index = 0; index < targets.size(); ++index) {
        const QString draft = drafts.filePath(QString::number(index));
        const QFileInfo earlier(targets[index]);
        makeFolder(earlier.path());
        if (earlier.isDir() || (earlier.exists() && !renames.make(targets[index], draft + ".old")) ||
            !renames.make(draft, targets[index]))
            throw Error({targets[index]}, tr("The file cannot be written."),
                        tr("Check the path and its permissions. The earlier files are as they were."));
    }
    renames.keep();
}

} // namespace

QStringList writeOutput(const Destination& folder, Purpose purpose, const OutputFiles& files, const Job& job)
{
    const QDir destination(folder.path);
    makeFolder(folder.path);
    // Jobs that run side by side may share a folder, and so its list.
    QLockFile lock(destination.absoluteFilePath(writtenListName + ".lock"));
    const QTemporaryDir drafts(destination.absoluteFilePath(".ductus-XXXXXX"));
    if (!drafts.isValid())
        throw Error({folder.path}, tr("The folder cannot be written: %1.").arg(drafts.errorString()));
    if (!folder.isConfirmed)
        lock.lock();

    const QString purposeName = QStringList{"documents", "predictions", "recipes", "exhibits"}[int(purpose)];
    WrittenLists lists;
    QStringList paths;
    for (const OutputFile& file : files) {
        const QString& path = paths.emplace_back(destination.filePath(file.name));
        const QJsonObject entry{{"purpose", purposeName}, {"sha256", checksumOfOutput(file.bytes)}};
        requireReplaceable(folder, file.name, lists.entryOf(path), entry);
        lists.set(path, entry);
    }

    const QStringList removed = takeRemovable(folder, paths, lists);

    // All files are complete, on the same disk, before the first takes its place.
    QStringList targets;
    const auto draft = [&](const QString& path, const QByteArray& bytes) {
        job.report(tr("Writing"), std::min(sizeOf(targets), sizeOf(files)), sizeOf(files));
        QFile file(drafts.filePath(QString::number(targets.size())));
        const QFileInfo earlier(path);
        targets.append(earlier.isSymLink() ? earlier.symLinkTarget() : path);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
            throw Error({path}, tr("The file cannot be written: %1.").arg(file.errorString()),
                        tr("The earlier files are as they were."));
        if (earlier.isFile())
            file.setPermissions(earlier.permissions());
    };
    for (int index = 0; index < sizeOf(files); ++index)
        draft(paths[index], files[index].bytes);
    for (const OutputFile& list : folder.isConfirmed ? OutputFiles() : lists.files())
        draft(list.name, list.bytes);
    job.throwIfCancelled();
    moveIntoPlace(drafts, targets, removed);
    return paths;
}

void writeOutputFile(Destination file, Purpose purpose, const QByteArray& bytes)
{
    const QFileInfo chosen(file.path);
    if (!chosen.dir().exists())
        throw Error({file.path}, tr("The file cannot be written."), tr("Check the path and its permissions."));
    file.path = chosen.path();
    writeOutput(file, purpose, {{chosen.fileName(), bytes}}, Job());
}

} // namespace ductus
