#include "core/formats/source/source_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/wording.h"
#include "core/formats/source/file_start.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

namespace ductus {

QByteArray SourceFile::start() const
{
    if (content)
        return content->left(textHeadBytes);
    return keptBytes ? keptBytes->left(textHeadBytes) : FileStart(path, textHeadBytes).read();
}

qint64 SourceFile::size() const
{
    return content ? content->size() : knownSize ? *knownSize : QFileInfo(path).size();
}

QByteArray SourceFile::bytes() const
{
    if (content)
        return *content;
    if (keptBytes)
        return *keptBytes;
    if (knownSize && *knownSize < textHeadBytes) {
        if (QByteArray all = start(); all.size() < textHeadBytes)
            return all;
    }
    return readBytes(path);
}

QByteArray SourceFile::takeBytes() const
{
    QByteArray all = bytes();
    keptBytes.reset();
    return all;
}

QString SourceFile::encoding(const QString& chosen) const
{
    return chosen == u"UTF-8" || size() > largestTextFile ? chosen : encodingOf(bytes(), chosen);
}

QString SourceFile::text(const QString& chosen) const
{
    return content || keptBytes || size() < textHeadBytes ? decodedText(bytes(), path, encoding(chosen))
                                                          : readTextFile(path, encoding(chosen));
}

TextInPieces SourceFile::pieces(const QString& chosen, const Job& job) const
{
    return [this, own = encoding(chosen), &job](const PieceUse& use) {
        QFile file(path);
        QBuffer member;
        member.setData(content.value_or(keptBytes.value_or(QByteArray())));
        QIODevice& device = content || keptBytes ? static_cast<QIODevice&>(member) : file;
        if (!device.open(QIODevice::ReadOnly))
            throw Error({path}, tr("The file cannot be read: %1.").arg(device.errorString()));
        readTextInPieces(device, path, own, use, job);
    };
}

Error emptyFileError(const QString& path)
{
    return {{path, 1}, tr("The file is empty."), tr("Restore or remove it.")};
}

} // namespace ductus
