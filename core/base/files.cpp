#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/wording.h"

#include <QDir>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace ductus {

QByteArray readBytes(const QString& path, qint64 most)
{
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly))
        bytes = most < 0 ? file.readAll() : file.read(most);
    if (!file.isOpen() || file.error() != QFile::NoError)
        throw Error({path}, tr("The file cannot be read: %1.").arg(file.errorString()));
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of its own flush, so flush first.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw Error({path}, tr("The file cannot be written: %1.").arg(file.errorString()));
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        throw Error({path}, tr("The folder cannot be created."), tr("Check the path and its permissions."));
}

void syncFolder([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    if (const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY); folder >= 0) {
        fsync(folder);
        close(folder);
    }
#endif
}

QString safeFileName(const QString& name)
{
    const QString reserved = R"(/\:*?"<>|%)";
    QString safe;
    for (const QChar letter : name) {
        if (letter < u' ' || reserved.contains(letter) || (letter == '.' && safe.isEmpty()))
            safe += '%' + QString::number(letter.unicode(), 16).rightJustified(2, '0').toUpper();
        else
            safe += letter;
    }
    return safe;
}

} // namespace ductus
