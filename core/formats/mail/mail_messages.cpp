#include "core/formats/mail/mail_messages.h"

#include "core/base/background_release.h"
#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/formats/decoders/html_text.h"
#include "core/formats/mail/flowed_text.h"
#include "core/text/decoding.h"

#include <QRegularExpression>

namespace ductus {
namespace {

const QString mailFallbackCharset = "windows-1252";

/// Not every program escapes a body's lines that begin with "From ", so a header must follow.
bool startsMboxEntry(const QString& text)
{
    static const QRegularExpression start(R"(^From (.*\d:\d\d.*|\S*)\r?\n[\w-]+:)");
    return start.match(text).hasMatch();
}

struct RawMessage {
    QByteArray bytes;
    int line = 1;
};

std::vector<RawMessage> mboxEntries(const QByteArray& bytes, const Job& job)
{
    std::vector<RawMessage> entries;
    int number = 0;
    for (qsizetype begin = 0, end = 0; begin < bytes.size(); begin = end) {
        end = bytes.indexOf('\n', begin) + 1;
        end = end > 0 ? end : bytes.size();
        ++number;
        job.throwIfCancelled();
        const QByteArrayView line = QByteArrayView(bytes).sliced(begin, end - begin);
        if (line.startsWith("From ") &&
            startsMboxEntry(QString::fromLatin1(bytes.mid(begin, line.size() + 100)))) {
            entries.push_back({{}, number});
        } else if (!entries.empty()) {
            const qsizetype marks =
                std::ranges::find_if(line, [](char byte) { return byte != '>'; }) - line.begin();
            entries.back().bytes.append(
                line.sliced(marks > 0 && line.sliced(marks).startsWith("From ") ? 1 : 0));
        }
    }
    return entries;
}

/// Reads the messages of one file.
class MailFileReader {
public:
    MailFileReader(const SourceFile& file, QString encoding) : m_file(file), m_encoding(std::move(encoding)) {}

    void read(std::vector<MailMessage>& messages, std::vector<Warning>& warnings, const Job& job)
    {
        const bool isMbox = isMboxFile(m_file);
        const std::vector<RawMessage> entries =
            isMbox ? mboxEntries(bytes(), job) : std::vector<RawMessage>{{bytes()}};
        for (int index = 0; index < sizeOf(entries); ++index) {
            job.throwIfCancelled();
            if (index % 1024 == 1023)
                job.report(tr("Reading"), index, sizeOf(entries));
            m_place = {m_file.path, entries[index].line};
            if (std::optional<MailMessage> message = messageIn(entries[index].bytes)) {
                message->id = isMbox ? QString::number(index + 1) : m_file.relativePath.section('/', -1);
                message->folder = folder(isMbox);
                messages.push_back(std::move(*message));
            }
        }
        warnings = std::move(m_warnings);
    }

private:
    QByteArray bytes()
    {
        if (!m_file.content && m_file.size() > largestTextFile)
            throw Error({m_file.path}, tr("The file is larger than the limit of 1 GB."),
                        tr("Split the mailbox."));
        QByteArray bytes = m_file.takeBytes();
        m_isResaved =
            bytes.startsWith("\xEF\xBB\xBF") || bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF");
        if (m_isResaved)
            bytes = decoded(bytes, "UTF-8").toUtf8();
        if (!bytes.contains('\n'))
            bytes.replace('\r', '\n');
        const auto isSpace = [](char byte) { return QChar::isSpace(uchar(byte)); };
        return bytes.sliced(std::ranges::find_if_not(std::as_const(bytes), isSpace) - bytes.cbegin());
    }

    QString folder(bool isMbox) const
    {
        static const QRegularExpression mboxEnding(R"(\.(mbox|mbx|txt)(/mbox)?$)",
                                                   QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression fileName(R"(((^|/)(cur|new))?(^|/)[^/]*$)");
        return QString(m_file.relativePath).remove(isMbox ? mboxEnding : fileName);
    }

    void warn(const QString& message) { m_warnings.push_back({m_place, message}); }

    QString decoded(const QByteArray& bytes, const QString& charset)
    {
        try {
            return decodedText(bytes, m_file.path, charset);
        } catch (const Error&) {
            warn(tr("The message is not valid %1 and was read as %2.")
                     .arg(inQuotes(charset), mailFallbackCharset));
            // A byte-order mark would overrule the fallback, so it is kept from the first place.
            return decodedText(' ' + bytes, m_file.path, mailFallbackCharset).mid(1);
        }
    }

    QString charsetOf(const MimeText& part) const
    {
        static const QRegularExpression unsafe(R"([^\w.:-])");
        if (m_isResaved && !part.wasEncoded)
            return "UTF-8";
        const QString declared = encodingDeclaredAs(part.charset.toLower().remove(unsafe));
        return !declared.isEmpty()      ? declared
               : m_encoding == u"UTF-8" ? m_encoding
                                        : encodingOf(part.bytes, m_encoding);
    }

    std::optional<MailMessage> messageIn(const QByteArray& bytes)
    {
        std::optional<MimeMessage> mime = parseMime(bytes, m_encoding);
        if (!mime) {
            warn(tr("Not read: the message's headers are damaged."));
            return {};
        }
        const std::size_t earlierWarnings = m_warnings.size();
        QStringList texts;
        for (const MimeText& part : std::exchange(mime->texts, {})) {
            QString text = decoded(part.bytes, charsetOf(part));
            if (part.isFlowed && !part.isHtml)
                text = unflowedText(text, part.deletesSpace);
            texts.append((part.isHtml ? normalised(textOfHtml(text)) : std::move(text)).trimmed());
        }
        texts.removeAll(QString());
        if (m_warnings.size() == earlierWarnings && m_encoding == "UTF-8" && !headersOf(bytes).isValidUtf8())
            warn(tr("The message's headers are not valid UTF-8 and were read as %1.").arg(mailFallbackCharset));
        if (mime->isBroken)
            warn(tr("The message is damaged or cut short; some of its text may be missing."));
        if (mime->from.address.isEmpty())
            warn(tr("The message names no sender, so it has no author."));
        return MailMessage{.place = m_place,
                           .file = m_file.relativePath,
                           .headers = std::move(*mime),
                           .text = texts.size() == 1 ? texts[0] : texts.join("\n\n")};
    }

    static QByteArray headersOf(const QByteArray& bytes)
    {
        const auto end = std::min(std::size_t(bytes.indexOf("\n\n")), std::size_t(bytes.indexOf("\n\r\n")));
        return bytes.left(qsizetype(std::min(end, std::size_t(bytes.size()))));
    }

    const SourceFile& m_file;
    QString m_encoding;
    bool m_isResaved = false; ///< By an editor, whose byte-order mark outdates the declared charsets.
    Place m_place{m_file.path, 1};
    std::vector<Warning> m_warnings;
};

} // namespace

bool holdsMail(const SourceFile& file)
{
    constexpr auto options = QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression firstHeader(R"(^[\w-]+:)");
    static const QRegularExpression origin("^(from|received|return-path|delivered-to|message-id):", options);
    static const QRegularExpression other("^(to|date|subject|mime-version|content-type|x-[\\w-]+):", options);
    const QStringView head = QStringView(file.head).trimmed();
    const QString headers = head.left(head.indexOf(u"\n\n")).toString();
    return startsMboxEntry(headers) ||
           (headers.contains(firstHeader) &&
            (headers.contains(other) ? headers.contains(origin) : headers.count(origin) > 1));
}

bool isMboxFile(const SourceFile& file)
{
    return QStringView(file.head).trimmed().startsWith(u"From ") && startsMboxEntry(file.head.trimmed());
}

std::vector<MailMessage> readMessages(const std::vector<SourceFile>& files, const QString& encoding,
                                      std::vector<Warning>& warnings, const Job& job)
{
    const int count = sizeOf(files);
    std::vector<MailMessage> messages;
    messages.reserve(count);
    const auto release = releaseInBackgroundIfCancelled(messages, job);
    constexpr int batchSize = 4096; // So that the messages are not all held twice.
    for (int first = 0; first < count; first += batchSize) {
        const int size = std::min(batchSize, count - first);
        std::vector<std::vector<MailMessage>> messagesOfFile(size);
        std::vector<std::vector<Warning>> warningsOfFile(size);
        job.forEach(size, [&](int index) {
            if (count < batchSize || index % 256 == 0)
                job.report(tr("Reading"), first + index, count);
            MailFileReader(files[first + index], encoding)
                .read(messagesOfFile[index], warningsOfFile[index], job);
        });
        for (int index = 0; index < size; ++index) {
            std::ranges::move(messagesOfFile[index], std::back_inserter(messages));
            std::ranges::move(warningsOfFile[index], std::back_inserter(warnings));
        }
    }
    return messages;
}

} // namespace ductus
