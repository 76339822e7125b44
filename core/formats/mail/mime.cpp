// GLib has a member named `signals`, which is a macro in Qt. So this file is compiled on its own.
#include "core/formats/mail/mime.h"

#undef signals
#include <gmime/gmime.h>

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>

namespace ductus {
namespace {

template <typename T>
using GObjectPtr = std::unique_ptr<T, decltype([](T* object) { g_object_unref(object); })>;

void addMailboxes(InternetAddressList* list, std::vector<Mailbox>& mailboxes)
{
    for (int index = 0; index < internet_address_list_length(list); ++index) {
        InternetAddress* entry = internet_address_list_get_address(list, index);
        if (INTERNET_ADDRESS_IS_GROUP(entry)) {
            addMailboxes(internet_address_group_get_members(INTERNET_ADDRESS_GROUP(entry)), mailboxes);
            continue;
        }
        const QString address = internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(entry));
        mailboxes.push_back({internet_address_get_name(entry), address.toLower()});
    }
}

QString headerOf(GMimeMessage* message, const char* name)
{
    return QString(g_mime_object_get_header(GMIME_OBJECT(message), name)).simplified();
}

QString dateOf(GMimeMessage* message)
{
    GDateTime* local = g_mime_message_get_date(message);
    GDateTime* universal = local != nullptr ? g_date_time_to_utc(local) : nullptr;
    if (universal == nullptr)
        return {};
    gchar* formatted = g_date_time_format(universal, "%Y-%m-%d %H:%M:%S");
    QString date = formatted;
    g_free(formatted);
    g_date_time_unref(universal);
    return date;
}

QStringList threadIdsOf(GMimeMessage* message, GMimeParserOptions* options)
{
    QStringList ids;
    for (const char* name : {"Message-ID", "In-Reply-To", "References"}) {
        const char* header = g_mime_object_get_header(GMIME_OBJECT(message), name);
        const std::unique_ptr<GMimeReferences, decltype(&g_mime_references_free)> references(
            header != nullptr ? g_mime_references_parse(options, header) : nullptr, g_mime_references_free);
        for (int index = 0; references && index < g_mime_references_length(references.get()); ++index)
            ids.append(g_mime_references_get_message_id(references.get(), index));
    }
    return ids;
}

bool hasType(GMimeObject* part, const char* type, const char* subtype)
{
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype) != 0;
}

bool hasParameter(GMimeObject* part, const char* name, const char* value)
{
    return qstricmp(g_mime_object_get_content_type_parameter(part, name), value) == 0;
}

MimeText textOf(GMimePart* part)
{
    const GMimeContentEncoding transfer = g_mime_part_get_content_encoding(part);
    MimeText text{.charset = g_mime_object_get_content_type_parameter(GMIME_OBJECT(part), "charset"),
                  .isHtml = hasType(GMIME_OBJECT(part), "text", "html"),
                  .isFlowed = hasParameter(GMIME_OBJECT(part), "format", "flowed"),
                  .deletesSpace = hasParameter(GMIME_OBJECT(part), "delsp", "yes"),
                  .wasEncoded = transfer == GMIME_CONTENT_ENCODING_BASE64 ||
                                transfer == GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE};
    if (!text.charset.isEmpty())
        text.charset = g_mime_charset_canon_name(qUtf8Printable(text.charset));
    if (GMimeDataWrapper* content = g_mime_part_get_content(part)) {
        const GObjectPtr<GMimeStream> decoded(g_mime_stream_mem_new());
        g_mime_data_wrapper_write_to_stream(content, decoded.get());
        const GByteArray* bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(decoded.get()));
        text.bytes = QByteArray(reinterpret_cast<const char*>(bytes->data), bytes->len);
    }
    return text;
}

/// Plain text beats HTML, which beats nothing.
int meritOf(const std::vector<MimeText>& texts)
{
    if (std::ranges::all_of(texts, [](const MimeText& text) { return text.bytes.trimmed().isEmpty(); }))
        return 0;
    return std::ranges::any_of(texts, &MimeText::isHtml) ? 1 : 2;
}

/// GMime limits how deep parts nest.
std::vector<MimeText> textsIn(GMimeObject* part, int& attachments)
{
    if (!GMIME_IS_MULTIPART(part)) {
        if (GMIME_IS_PART(part) && (hasType(part, "text", "plain") || hasType(part, "text", "html")) &&
            g_mime_part_is_attachment(GMIME_PART(part)) == 0 &&
            g_mime_part_get_filename(GMIME_PART(part)) == nullptr)
            return {textOf(GMIME_PART(part))};
        ++attachments;
        return {};
    }
    GMimeMultipart* parts = GMIME_MULTIPART(part);
    if (g_mime_multipart_get_count(parts) == 0) // Its boundary never came, so all is prologue.
        return {{.bytes = g_mime_multipart_get_prologue(parts)}};
    std::vector<MimeText> texts;
    for (int index = 0; index < g_mime_multipart_get_count(parts); ++index) {
        std::vector<MimeText> inner = textsIn(g_mime_multipart_get_part(parts, index), attachments);
        if (!hasType(part, "multipart", "alternative"))
            texts.insert(texts.end(), inner.begin(), inner.end());
        else if (meritOf(inner) > meritOf(texts))
            texts = std::move(inner);
    }
    return texts;
}

void noteBreakage(gint64 /*offset*/, GMimeParserWarning issue, const gchar* /*item*/, gpointer isBroken)
{
    if (issue == GMIME_WARN_MALFORMED_MULTIPART || issue == GMIME_WARN_TRUNCATED_MESSAGE ||
        issue == GMIME_CRIT_MULTIPART_WITHOUT_BOUNDARY || issue == GMIME_CRIT_NESTING_OVERFLOW ||
        issue == GMIME_CRIT_INVALID_HEADER_NAME)
        *static_cast<bool*>(isBroken) = true;
}

} // namespace

std::optional<MimeMessage> parseMime(const QByteArray& bytes, const QString& headerCharset)
{
    static std::once_flag started; // Not with the program, which seldom needs it.
    std::call_once(started, g_mime_init);

    MimeMessage parsed;
    const std::unique_ptr<GMimeParserOptions, decltype(&g_mime_parser_options_free)> options(
        g_mime_parser_options_new(), g_mime_parser_options_free);
    const QByteArray charset = headerCharset.toUtf8();
    std::array<const char*, 4> charsets{"utf-8", charset.constData(), "windows-1252", nullptr};
    g_mime_parser_options_set_fallback_charsets(options.get(), charsets.data());
    // GMime 3.2.15 takes a fourth argument, a destructor for the third.
    [&](auto setCallback) {
        if constexpr (requires { setCallback(nullptr, nullptr, nullptr, nullptr); })
            setCallback(options.get(), noteBreakage, &parsed.isBroken, nullptr);
        else
            setCallback(options.get(), noteBreakage, &parsed.isBroken);
    }(g_mime_parser_options_set_warning_callback);

    const GObjectPtr<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(bytes.constData(), bytes.size()));
    const GObjectPtr<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
    const GObjectPtr<GMimeMessage> message(g_mime_parser_construct_message(parser.get(), options.get()));
    if (!message)
        return {};

    std::vector<Mailbox> senders;
    addMailboxes(g_mime_message_get_from(message.get()), senders);
    parsed.from = senders.empty() ? Mailbox{{}, headerOf(message.get(), "From").toLower()} : senders[0];
    addMailboxes(g_mime_message_get_to(message.get()), parsed.to);
    addMailboxes(g_mime_message_get_cc(message.get()), parsed.cc);
    parsed.subject = headerOf(message.get(), "Subject");
    parsed.date = dateOf(message.get());
    parsed.threadIds = threadIdsOf(message.get(), options.get());
    for (const char* name : {"X-From", "X-To", "X-cc"})
        parsed.displayNames.append(headerOf(message.get(), name));
    if (GMimeObject* body = g_mime_message_get_mime_part(message.get()))
        parsed.texts = textsIn(body, parsed.attachments);
    return parsed;
}

} // namespace ductus
