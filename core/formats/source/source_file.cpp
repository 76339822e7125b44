#include "core/formats/source/source_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/wording.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

#include <array>
#include <cstdio>
#include <memory>

namespace ductus {

QByteArray SourceFile::start() const
{
    if (content)
        return content->left(textHeadBytes);
    // A source may have a million small files, and QFile asks the system about each several times.
    const std::unique_ptr<std::FILE, decltype([](std::FILE* open) { std::ignore = std::fclose(open); })> file(
        path.startsWith(':') ? nullptr : std::fopen(QFile::encodeName(path).constData(), "rb"));
    if (file && std::setvbuf(file.get(), nullptr, _IONBF, 0) == 0) {
        std::array<char, textHeadBytes> buffer{};
        const std::size_t length = std::fread(buffer.data(), 1, buffer.size(), file.get());
        if (std::ferror(file.get()) == 0)
            return {buffer.data(), qsizetype(length)};
    }
    return readBytes(path, textHeadBytes); // Reads a resource, or says what is wrong.
}

qint64 SourceFile::size() const
{
    return content ? content->size() : knownSize ? *knownSize : QFileInfo(path).size();
}

QByteArray SourceFile::bytes() const
{
    if (content)
        return *content;
    if (knownSize && *knownSize < textHeadBytes) {
        if (QByteArray all = start(); all.size() < textHeadBytes)
            return all;
    }
    return readBytes(path);
}

QString SourceFile::encoding(const QString& chosen) const
{
    return chosen == u"UTF-8" || size() > largestTextFile ? chosen : encodingOf(bytes(), chosen);
}

QString SourceFile::text(const QString& chosen) const
{
    return content || size() < textHeadBytes ? decodedText(bytes(), path, encoding(chosen))
                                             : readTextFile(path, encoding(chosen));
}

TextInPieces SourceFile::pieces(const QString& chosen, const Job& job) const
{
    return [this, own = encoding(chosen), &job](const PieceUse& use) {
        QFile file(path);
        QBuffer member;
        member.setData(content.value_or(QByteArray()));
        QIODevice& device = content ? static_cast<QIODevice&>(member) : file;
        if (!device.open(QIODevice::ReadOnly))
            throw Error({path}, tr("The file cannot be read: %1.").arg(device.errorString()));
        readTextInPieces(device, path, own, use, job);
    };
}

} // namespace ductus
