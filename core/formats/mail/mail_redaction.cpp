#include "core/formats/mail/mail_redaction.h"

#include "core/base/wording.h"
#include "core/text/contacts.h"
#include "core/text/decoding.h"

#include <QRegularExpression>

#include <mutex>

namespace ductus {
namespace {

QString withContactsRedacted(const QString& text)
{
    // Within a company, or cut by a line break, an address may have no dot in its host.
    static const QRegularExpression shortAddress(R"((?<![\w.-])\pL[\w.-]*+@\pL[\w-]*+)");
    return withStreetsMasked(withContactsMasked(text).replace(shortAddress, "<EMAIL/>"));
}

/// Gives each distinct value the next number.
class Pseudonyms {
public:
    explicit Pseudonyms(QString stem) : m_stem(std::move(stem)) {}

    QString of(const QString& value)
    {
        int& number = m_numbers[value];
        number = number > 0 ? number : sizeOf(m_numbers);
        return m_stem + QString::number(number);
    }

private:
    QString m_stem;
    QHash<QString, int> m_numbers;
};

} // namespace

NameWords namesInHeaders(const MailMessage& message)
{
    static const QRegularExpression quotedHeader(R"(^[> \t]*+(?:From|To|[Cc]c|Sent by):(.*))",
                                                 QRegularExpression::MultilineOption);
    static const QRegularExpression routing(
        R"(<[^<>]*>|\[[^\[\]]*\]|\(E-mail[^()]*\)|On Behalf Of|[@/][^\s,;]*)");
    static const QRegularExpression word(R"(\p{L}{2,})");
    QStringList sources = message.headers.displayNames;
    for (const auto& mailboxes : {std::vector{message.headers.from}, message.headers.to, message.headers.cc}) {
        for (const Mailbox& mailbox : mailboxes)
            sources << mailbox.name << mailbox.address;
    }
    for (const QRegularExpressionMatch& match : quotedHeader.globalMatch(message.text))
        sources.append(match.captured(1));
    NameWords names;
    for (const QRegularExpressionMatch& match : word.globalMatch(normalised(sources.join(';')).remove(routing)))
        names.insert(match.captured().toCaseFolded());
    // From senders such as "The Board of Trade".
    static const NameWords joiningWords{"the", "of", "and", "for"};
    return names.subtract(joiningWords);
}

NameRedactor::NameRedactor(const std::vector<MailMessage>& messages, const Job& job, Strictness strictness)
    : m_strictness(strictness)
{
    for (const MailMessage& message : messages) {
        job.throwIfCancelled();
        for (const QString& name : namesInHeaders(message))
            m_capitalLead.insert(name, 0);
    }
    std::mutex counting;
    job.forEach(sizeOf(messages), [&](int index) {
        job.report(tr("Finding names"), index, sizeOf(messages));
        const QString text = withContactsRedacted(messages[index].text);
        const std::vector<Token> tokens = tokenise(text);
        const std::scoped_lock lock(counting);
        for (const Token& token : tokens) {
            const auto lead = m_capitalLead.find(token.in(text).toString().toCaseFolded());
            if (lead != m_capitalLead.end())
                *lead += text[token.begin].isLower() ? -1 : 1;
        }
    });
}

QString NameRedactor::redacted(const QString& original, const NameWords& own) const
{
    static const QRegularExpression withinName(R"(^ (\p{Lu}\.? )?$)");
    static const QRegularExpression introduction(R"(\b((Dear|Hi|Hello)|(Mr|Mrs|Ms|Dr|Prof)\.?) $)");
    static const QRegularExpression monthAndDay(R"(^(Jan|April|May|June|August) \d)");
    const QString text = withContactsRedacted(original);
    QString result;
    int from = 0;
    for (const Token& token : tokenise(text)) {
        if (token.kind != TokenKind::Word || token.length() < 2)
            continue;
        const QString word = token.in(text).toString();
        if (text.mid(token.begin, 10).contains(monthAndDay))
            continue;
        const bool isCapitalised = !word[0].isLower();
        const bool continuesName = isCapitalised && from > 0 && token.begin - from <= 4 &&
                                   Span{from, token.begin}.in(text).toString().contains(withinName);
        const bool isIntroduced =
            word[0].isUpper() && !QString(word + ' ').contains(introduction) &&
            Span{std::max(0, token.begin - 8), token.begin}.in(text).toString().contains(introduction);
        // Some people sign in lower case.
        const bool standsAlone = (token.begin == 0 || text[token.begin - 1] == '\n') &&
                                 (token.end == text.size() || text[token.end] == '\n');
        const bool isWithinSentence = token.begin >= 2 && text[token.begin - 1] == ' ' &&
                                      (text[token.begin - 2].isLower() || text[token.begin - 2] == ',');
        const bool looksLikeName =
            continuesName || (m_strictness == Strict && (isWithinSentence || standsAlone));
        if (!isIntroduced && !isName(word.toCaseFolded(), isCapitalised || standsAlone, looksLikeName, own))
            continue;
        if (!continuesName)
            result += Span{from, token.begin}.in(text).toString() + "<NAME/>";
        from = token.end;
    }
    return result + text.mid(from);
}

/// Names such as Will and Mark are ordinary words too, and need more to go on.
bool NameRedactor::isName(const QString& folded, bool isCapitalised, bool looksLikeName,
                          const NameWords& own) const
{
    const auto lead = m_capitalLead.constFind(folded);
    if (lead == m_capitalLead.cend())
        return false;
    // A few uses in lower case do not make a name an ordinary word.
    if (constexpr int few = 10; m_strictness == Strict && *lead > -few)
        return true;
    if (*lead >= 0)
        return isCapitalised || own.contains(folded);
    return isCapitalised && (looksLikeName || own.contains(folded));
}

void redactMessages(std::vector<MailMessage>& messages, const Job& job)
{
    const NameRedactor redactor(messages, job);
    job.forEach(sizeOf(messages), [&](int index) {
        job.report(tr("Redacting"), index, sizeOf(messages));
        MailMessage& message = messages[index];
        const NameWords own = namesInHeaders(message);
        message.text = redactor.redacted(message.text, own);
        message.headers.subject = redactor.redacted(normalised(message.headers.subject), own);
    });
}

void numberIdentities(std::vector<Document>& documents)
{
    static const QRegularExpression standardFolder(
        R"(^_?(inbox|outbox|drafts|trash|archive|(sent|deleted)([ _](items|mail))?|all_documents|discussion_threads|notes_inbox)$)",
        QRegularExpression::CaseInsensitiveOption);
    Pseudonyms authors("author");
    Pseudonyms folders("folder");
    Pseudonyms files("file");
    int number = 0;
    for (Document& document : documents) {
        document.id = QString::number(++number);
        QMap<QString, QString>& attributes = document.attributes;
        attributes[attribute::file] = files.of(attributes[attribute::file]);
        if (attributes.contains(attribute::author))
            attributes[attribute::author] = authors.of(attributes[attribute::author]);
        QStringList path = attributes.value("folder").split('/', Qt::SkipEmptyParts);
        for (QString& name : path)
            name = name.contains(standardFolder) ? name : folders.of(name);
        if (!path.isEmpty())
            attributes["folder"] = path.join('/');
    }
}

void redactTraces(Corpus& corpus)
{
    corpus.name = "redacted-mail";
    for (Warning& warning : corpus.warnings) {
        warning.place = {};
        warning.message = withContactsRedacted(warning.message);
    }
}

} // namespace ductus
