#include "core/formats/format.h"

#include "core/base/files.h"
#include "core/text/decoding.h"

#include <QFileInfo>

namespace ductus {

Format gxgFormat();
Format pan11Format();
Format pan18Format();
Format panProfilingFormat();
Format mailFormat();
Format tableFormat();
Format textFolderFormat();

qint64 SourceFile::size() const
{
    return content ? content->size() : QFileInfo(path).size();
}

QByteArray SourceFile::bytes() const
{
    return content ? *content : readBytes(path);
}

QString SourceFile::text(const QString& encoding) const
{
    return content ? decodedText(*content, path, encoding) : readTextFile(path, encoding);
}

const std::vector<Format>& formats()
{
    static const std::vector<Format> all{
        gxgFormat(),  pan11Format(), pan18Format(),      panProfilingFormat(),
        mailFormat(), tableFormat(), textFolderFormat(),
    };
    return all;
}

QString formatTitle(const QString& name)
{
    const auto found = std::ranges::find(formats(), name, &Format::name);
    return found == formats().end() ? name : found->title;
}

} // namespace ductus
