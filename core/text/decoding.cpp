#include "core/text/decoding.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/job.h"
#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/text/combining_marks.h"

#include <QFileInfo>
#include <QHash>

#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>

namespace ductus {
namespace {

/// Decodes the consecutive parts of one file.
class Decoder {
public:
    Decoder(QByteArrayView start, const QString& encoding, UConverterToUCallback onBadBytes)
    {
        UErrorCode status = U_ZERO_ERROR;
        const char* marked = ucnv_detectUnicodeSignature(start.isEmpty() ? "" : start.data(), sizeOf(start),
                                                         &m_markLength, &status);
        m_encoding = marked != nullptr ? QString(marked) : encoding;
        m_converter.adoptInstead(ucnv_open(qUtf8Printable(m_encoding), &status));
        ucnv_setToUCallBack(m_converter.getAlias(), onBadBytes, nullptr, nullptr, nullptr, &status);
        if (U_FAILURE(status)) {
            throw Error(Place(), tr("The encoding %1 is unknown.").arg(inQuotes(m_encoding)),
                        tr("Use a name such as UTF-8, windows-1252 or ISO-8859-1."), {ReadingOption::Encoding});
        }
    }

    /// False at a bad byte, where the text then ends.
    bool append(const QByteArray& bytes, bool isLast, QString& text)
    {
        constexpr int maxHeldBack = 8; // From a character that the previous part cut in two.
        const qsizetype before = text.size();
        const qsizetype room = before + bytes.size() + maxHeldBack;
        if (before == 0) // Growing would round a text that is kept up to a power of two.
            text = QString(room, Qt::Uninitialized);
        else
            text.resize(room);
        auto* const begin = reinterpret_cast<UChar*>(text.data());
        UChar* end = begin + before;
        const char* source = bytes.constData() + std::exchange(m_markLength, 0);
        UErrorCode status = U_ZERO_ERROR;
        ucnv_toUnicode(m_converter.getAlias(), &end, begin + text.size(), &source,
                       bytes.constData() + bytes.size(), nullptr, UBool(isLast), &status);
        text.truncate(end - begin);
        return U_SUCCESS(status) != 0;
    }

    /// For the bad byte that follows `text`, which begins at `start`.
    Error badBytesError(const Place& start, const QString& text) const
    {
        return {{start.file, start.line + int(normalised(text).count('\n'))},
                tr("The bytes here are not valid %1.").arg(m_encoding),
                tr("Save the file as UTF-8, or name its encoding."),
                {ReadingOption::Encoding}};
    }

private:
    icu::LocalUConverterPointer m_converter;
    QString m_encoding;
    int32_t m_markLength = 0;
};

QString composed(QString text)
{
    text = withLongMarkRunsOrdered(std::move(text));
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* nfc = icu::Normalizer2::getNFCInstance(status);
    const icu::UnicodeString typed(0, QStringView(text).utf16(), sizeOf(text));
    if (text.isEmpty() || nfc->isNormalized(typed, status) != 0)
        return text;
    const icu::UnicodeString result = nfc->normalize(typed, status);
    return QStringView(result.getBuffer(), result.length()).toString();
}

} // namespace

void refuseOverlargeText(const QString& path, qint64 size)
{
    if (size > largestTextFile)
        throw Error({path}, tr("The file is larger than the limit of 1 GB."),
                    tr("Split it into several files."));
}

QString readTextFile(const QString& path, const QString& encoding)
{
    refuseOverlargeText(path, QFileInfo(path).size());
    return decodedText(readBytes(path), path, encoding);
}

QString decodedText(const QByteArray& bytes, const QString& path, const QString& encoding)
{
    Decoder decoder(bytes, encoding, UCNV_TO_U_CALLBACK_STOP);
    QString text;
    if (!decoder.append(bytes, true, text))
        throw decoder.badBytesError({path, 1}, text);
    return normalised(std::move(text));
}

void readTextInPieces(QIODevice& device, const QString& path, const QString& encoding, const PieceUse& use,
                      const Job& job)
{
    constexpr qint64 pieceBytes = 1 << 20;
    const qint64 size = device.size();
    refuseOverlargeText(path, size);
    Decoder decoder(device.peek(8), encoding, UCNV_TO_U_CALLBACK_STOP);
    QString pending;
    int line = 1;
    for (bool isLast = false; !isLast;) {
        job.throwIfCancelled();
        if (size > pieceBytes)
            job.report(tr("Reading"), int(device.pos() / pieceBytes), int(size / pieceBytes) + 1);
        const QByteArray bytes = device.read(std::min(pieceBytes, size + 1));
        isLast = device.atEnd();
        if (bytes.isEmpty() && !isLast)
            throw Error({path}, tr("The file cannot be read: %1.").arg(device.errorString()));
        const qsizetype before = pending.size();
        if (!decoder.append(bytes, isLast, pending))
            throw decoder.badBytesError({path, line}, pending);
        const qsizetype lastBreak = QStringView(pending).sliced(before).lastIndexOf(u'\n');
        if (lastBreak < 0 && !isLast)
            continue;
        const qsizetype length = isLast ? pending.size() : before + lastBreak + 1;
        QString piece = std::exchange(pending, pending.sliced(length));
        piece.truncate(length);
        piece = composed(std::move(piece.replace("\r\n", "\n")));
        line += int(piece.count('\n') + piece.count('\r'));
        if (!use(piece))
            return;
    }
}

QString readTextHead(const QString& path, const QString& encoding)
{
    return decodedHead(readBytes(path, textHeadBytes), encoding);
}

QString decodedHead(const QByteArray& start, const QString& encoding)
{
    QString text;
    Decoder(start, encoding, UCNV_TO_U_CALLBACK_SUBSTITUTE).append(start, true, text);
    return normalised(std::move(text));
}

QString normalised(QString text)
{
    if (text.contains('\r'))
        text.replace("\r\n", "\n").replace('\r', '\n');
    return composed(std::move(text));
}

QString encodingOf(const QByteArray& bytes, const QString& chosen)
{
    // UTF-16 and ISO 2022 can pass for UTF-8, but only with these control bytes.
    return bytes.isValidUtf8() && !bytes.contains('\0') && !bytes.contains("\x1B$") ? QStringLiteral("UTF-8")
                                                                                    : chosen;
}

QString encodingDeclaredAs(const QString& label)
{
    // As in the WHATWG Encoding Standard.
    static const QHash<QString, QString> supersets{{"ISO-8859-1", "windows-1252"},
                                                   {"ISO-8859-9", "windows-1254"},
                                                   {"TIS-620", "windows-874"},
                                                   {"EUC-KR", "windows-949"},
                                                   {"KS_C_5601-1987", "windows-949"},
                                                   {"GB2312", "GB18030"},
                                                   {"GBK", "GB18030"},
                                                   {"GB_2312-80", "GB18030"}};
    static const QStringList sayingNothing{"", "US-ASCII", "UNKNOWN-8BIT", "X-UNKNOWN", "UNKNOWN", "DEFAULT"};
    UErrorCode status = U_ZERO_ERROR;
    const QString standard(ucnv_getStandardName(qUtf8Printable(label), "MIME", &status));
    if (sayingNothing.contains(label.toUpper()) || standard == "US-ASCII")
        return {};
    return supersets.value(label.toUpper(), supersets.value(standard, label));
}

int LineCounter::lineAt(qsizetype offset)
{
    m_line += int(m_text.sliced(m_offset, offset - m_offset).count(u'\n'));
    m_offset = offset;
    return m_line;
}

} // namespace ductus
