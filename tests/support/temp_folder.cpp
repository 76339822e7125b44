#include "tests/support/temp_folder.h"

#include "core/base/files.h"

#include <QDirIterator>

namespace ductus {

QString TempFolder::path(const QString& relative) const
{
    // Readers look at a folder's name and at its neighbours, so neither is left to chance.
    const QString home = m_root.filePath("corpus");
    makeFolder(home);
    return relative.isEmpty() ? home : home + '/' + relative;
}

QString TempFolder::write(const QString& relative, const QByteArray& bytes) const
{
    QFile file(path(relative));
    makeFolder(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        throw std::runtime_error(file.errorString().toStdString());
    return file.fileName();
}

QByteArray TempFolder::read(const QString& relative) const
{
    return readBytes(path(relative));
}

QStringList TempFolder::files(const QString& relative) const
{
    const QDir home(path(relative));
    QStringList found;
    for (QDirIterator file(home.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();)
        found.append(home.relativeFilePath(file.next()));
    found.removeIf([](const QString& name) { return name.endsWith(".ductus-written"); });
    found.sort();
    return found;
}

} // namespace ductus
