#include "core/text/decoding.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/wording.h"

#include <QFileInfo>

#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>

namespace ductus {
namespace {

struct Decoded {
    QString text; ///< Up to the first bad byte if not `complete`.
    QString encoding;
    bool complete = false;
};

Decoded decode(const QByteArray& bytes, const QString& encoding, UConverterToUCallback onBadBytes)
{
    UErrorCode status = U_ZERO_ERROR;
    int32_t markLength = 0;
    const char* marked = ucnv_detectUnicodeSignature(bytes.constData(), sizeOf(bytes), &markLength, &status);
    const QString name = marked != nullptr ? QString(marked) : encoding;
    const icu::LocalUConverterPointer converter(ucnv_open(qUtf8Printable(name), &status));
    ucnv_setToUCallBack(converter.getAlias(), onBadBytes, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status)) {
        throw Error(tr("The encoding %1 is unknown.").arg(inQuotes(name)),
                    tr("Use a name such as UTF-8, windows-1252 or ISO-8859-1."));
    }

    QString text(bytes.size() + 1, Qt::Uninitialized);
    auto* const begin = reinterpret_cast<UChar*>(text.data());
    UChar* end = begin;
    const char* source = bytes.constData() + markLength;
    ucnv_toUnicode(converter.getAlias(), &end, begin + text.size(), &source, bytes.constEnd(), nullptr, 1,
                   &status);
    text.truncate(end - begin);
    return {normalised(std::move(text)), name, U_SUCCESS(status) != 0};
}

} // namespace

QString readTextFile(const QString& path, const QString& encoding)
{
    if (QFileInfo(path).size() > largestTextFile)
        throw Error({path}, tr("The file is larger than the limit of 1 GB."),
                    tr("Split it into several files."));
    return decodedText(readBytes(path), path, encoding);
}

QString decodedText(const QByteArray& bytes, const QString& path, const QString& encoding)
{
    Decoded decoded = decode(bytes, encoding, UCNV_TO_U_CALLBACK_STOP);
    if (!decoded.complete) {
        throw Error({path, int(decoded.text.count('\n')) + 1},
                    tr("The bytes here are not valid %1.").arg(decoded.encoding),
                    tr("Save the file as UTF-8, or name its encoding, as in --encoding windows-1252."));
    }
    return std::move(decoded.text);
}

QString readTextHead(const QString& path, const QString& encoding)
{
    return decodedHead(readBytes(path, textHeadBytes), encoding);
}

QString decodedHead(const QByteArray& start, const QString& encoding)
{
    return decode(start, encoding, UCNV_TO_U_CALLBACK_SUBSTITUTE).text;
}

QString normalised(QString text)
{
    if (text.contains('\r'))
        text.replace("\r\n", "\n").replace('\r', '\n');
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* nfc = icu::Normalizer2::getNFCInstance(status);
    const icu::UnicodeString typed(0, QStringView(text).utf16(), sizeOf(text));
    if (text.isEmpty() || nfc->isNormalized(typed, status) != 0)
        return text;
    const icu::UnicodeString composed = nfc->normalize(typed, status);
    return QStringView(composed.getBuffer(), composed.length()).toString();
}

int LineCounter::lineAt(qsizetype offset)
{
    m_line += int(m_text.sliced(m_offset, offset - m_offset).count(u'\n'));
    m_offset = offset;
    return m_line;
}

} // namespace ductus
