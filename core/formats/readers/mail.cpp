// Raw mail: trees of messages such as Enron's maildir, .eml files and mbox. The author is the sender.
#include "core/base/background_release.h"
#include "core/base/disjoint_sets.h"
#include "core/base/sha256.h"
#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/formats/mail/mail_redaction.h"
#include "core/formats/readers/format.h"
#include "core/text/decoding.h"
#include "core/text/layout.h"

#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

// The sets of a mail corpus say whether `cv` uses a message, or why not.
const QString mainMailSet = "main";
const QString mailCopiesSet = "copies";
const QString rareSendersSet = "rare-senders";
const QString incompleteMailSet = "incomplete";

/// A whole company's mail has thousands of senders, and each class costs a model's worth of weights.
constexpr int maxMailAuthors = 200;

/// The author of each address that is merged into another.
QHash<QString, QString> authorsOfAddresses(const MailOptions& options, const std::vector<MailMessage>& messages,
                                           std::vector<Warning>& warnings)
{
    if (options.mergedAddresses.empty())
        return {};
    QSet<QString> senders;
    for (const MailMessage& message : messages)
        senders.insert(normalised(message.headers.from.address));
    QHash<QString, QString> authors;
    for (const QStringList& addresses : options.mergedAddresses) {
        for (const QString& typed : addresses) {
            const QString address = normalised(typed.trimmed().toLower());
            const QString author = normalised(addresses[0].trimmed().toLower());
            if (authors.value(address, author) != author)
                throw Error(tr("The address %1 is merged into two authors.").arg(inQuotes(address)),
                            tr("List all of an author's addresses together."));
            authors[address] = author;
            if (!senders.contains(address))
                warnings.push_back(
                    {{}, tr("No message is from %1, which was to be merged.").arg(inQuotes(address))});
        }
    }
    return authors;
}

/// A circular to thousands would swamp every table that shows it.
QString addressList(const std::vector<Mailbox>& mailboxes)
{
    constexpr int maxShown = 20;
    QStringList addresses;
    for (const Mailbox& mailbox : firstOf(mailboxes, maxShown))
        addresses.append(mailbox.address);
    return addresses.join(", ") + (sizeOf(mailboxes) > maxShown ? ", …" : "");
}

Document mailDocument(const MailMessage& message, const QHash<QString, QString>& authors, bool withPeople)
{
    static const QRegularExpression afterName(R"("|\\|[<@].*)");
    const MimeMessage& headers = message.headers;
    const QString sender = normalised(headers.from.address);
    Document document{message.id, message.text, {}, message.place};
    const auto add = [&](const QString& name, const QString& value) {
        if (!value.isEmpty())
            document.attributes[name] = normalised(value);
    };
    add(attribute::author, authors.value(sender, sender));
    add(attribute::file, message.file);
    add(QStringLiteral("folder"), message.folder);
    add(QStringLiteral("date"), headers.date);
    add(QStringLiteral("subject"), headers.subject);
    add(QStringLiteral("recipients"), QString::number(headers.to.size() + headers.cc.size()));
    add(QStringLiteral("attachments"), QString::number(headers.attachments));
    if (withPeople) {
        add(QStringLiteral("name"), headers.from.name.isEmpty()
                                        ? headers.displayNames.value(0).remove(afterName).trimmed()
                                        : headers.from.name);
        add(QStringLiteral("from"), authors.isEmpty() ? QString() : sender);
        add(QStringLiteral("to"), addressList(headers.to));
        add(QStringLiteral("cc"), addressList(headers.cc));
    }
    return document;
}

/// Enron gives each copy of a message an id of its own, and some a date in another time zone.
QByteArray mailFingerprint(const Document& document)
{
    Sha256 hash;
    hash.add(document.attributes.value(attribute::author).toUtf8() + '\n');
    hash.add(document.text.simplified().toUtf8());
    return hash.result();
}

/// For each message, the first one that its headers tie it to.
std::vector<int> threadsOf(const std::vector<MailMessage>& messages, const Job& job)
{
    DisjointSets threads(sizeOf(messages));
    QHash<QStringView, int> firstWithId;
    for (int index = 0; index < sizeOf(messages); ++index) {
        job.throwIfCancelled();
        for (const QString& id : messages[index].headers.threadIds)
            threads.join(index, *firstWithId.insert(id, firstWithId.value(id, index)));
    }
    return threads.sets();
}

/// A sender can be too rare only to be a class.
void assignMailSets(std::vector<Document>& documents, bool sendersAreClasses, const Job& job)
{
    std::vector<QByteArray> fingerprints(documents.size());
    job.forEachRange(sizeOf(documents), 256, [&](int begin, int end) {
        job.report(tr("Finding copies"), begin, sizeOf(documents));
        for (int index = begin; index < end; ++index)
            fingerprints[index] = mailFingerprint(documents[index]);
    });
    QSet<QByteArray> seen;
    seen.reserve(sizeOf(documents));
    QMap<QString, std::vector<Document*>> byAuthor;
    for (int index = 0; Document & document : documents) {
        job.throwIfCancelled();
        const QString author = document.attributes.value(attribute::author);
        const QByteArray& fingerprint = fingerprints[index++];
        if (author.isEmpty() || document.text.isEmpty())
            document.attributes[attribute::set] = incompleteMailSet;
        else if (seen.contains(fingerprint))
            document.attributes[attribute::set] = mailCopiesSet;
        else
            byAuthor[author].push_back(&document);
        seen.insert(fingerprint);
    }
    const QList<std::vector<Document*>> written = byAuthor.values();
    int rank = 0;
    for (const int author :
         descendingOrder(sizeOf(written), [&](int index) { return written[index].size(); })) {
        job.throwIfCancelled();
        const bool isUsed = !sendersAreClasses || (++rank <= maxMailAuthors && written[author].size() > 1);
        for (Document* document : written[author])
            document->attributes[attribute::set] = isUsed ? mainMailSet : rareSendersSet;
    }
}

Selection withOwnText(const Corpus& corpus, const Selection& messages, const Job& job)
{
    std::vector<char> has(corpus.size());
    job.forEachRange(sizeOf(messages), 256, [&](int begin, int end) {
        for (const int message : std::span(messages).subspan(begin, end - begin))
            has[message] = char(!ownParts(corpus.text(message)).empty());
    });
    return where(messages, [&](int message) { return has[message] != 0; });
}

void addMailTask(Corpus& corpus, bool sendersAreClasses, const Job& job)
{
    const Column& sets = corpus.column(attribute::set);
    const auto inSet = [&](const QString& set) {
        const qsizetype code = sets.values.indexOf(set);
        return where(corpus.all(), [&](int document) { return sets.codes[document] == code; });
    };
    const Selection main = inSet(mainMailSet);
    const Selection used = withOwnText(corpus, main, job);
    const int authors = sizeOf(corpus.classes().valuesIn(main));
    if (sendersAreClasses && corpus.classes().valuesIn(used).size() < 2) {
        corpus.warnings.push_back({{}, tr("There is no task: cv needs two senders with two messages each.")});
        return;
    }
    corpus.tasks.push_back({.name = "cv",
                            .target = corpus.target,
                            .setting = Setting::CrossValidation,
                            .folds = crossValidationFolds(corpus, corpus.classes(), used)});
    const auto explain = [&](const QString& set, const QString& reason) {
        if (const int count = sizeOf(inSet(set)); count > 0)
            corpus.warnings.push_back({{},
                                       tr("The task cv leaves out %1 (set:%2): %3.")
                                           .arg(counted(count, "%n message", "%n messages"), set, reason)});
    };
    if (used != main)
        corpus.warnings.push_back(
            {{},
             tr("The task cv leaves out %1 with only quoted or forwarded text, as a model learns from the "
                "sender's own.")
                 .arg(counted(sizeOf(main) - sizeOf(used), "%n message", "%n messages"))});
    explain(mailCopiesSet, tr("each repeats the sender and text of an earlier one"));
    explain(rareSendersSet, authors < maxMailAuthors
                                ? tr("a sender with one message cannot be both learned and tested")
                                : tr("it keeps to the %1 senders who wrote most").arg(maxMailAuthors));
    explain(incompleteMailSet, tr("each lacks a sender, or has no text once any quotations are left out"));
}

Corpus readMail(const SourceFiles& files, const Job& job)
{
    std::vector<Warning> warnings;
    std::vector<MailMessage> messages = readMessages(files.documents, files.options.encoding, warnings, job);
    const auto releaseMessages = releaseInBackgroundIfCancelled(messages, job);
    if (messages.empty())
        throw Error({files.documents[0].path, 1}, tr("No message here can be read: the headers are damaged."));
    const QHash<QString, QString> authors = authorsOfAddresses(files.options.mail, messages, warnings);
    if (files.options.mail.ownTextOnly) {
        job.forEach(sizeOf(messages), [&](int index) { messages[index].text = ownText(messages[index].text); });
    }
    if (files.options.mail.redact)
        redactMessages(messages, job);

    std::vector<int> threads = threadsOf(messages, job);
    std::vector<Document> documents(messages.size());
    const auto releaseDocuments = releaseInBackgroundIfCancelled(documents, job);
    job.forEachRange(sizeOf(messages), 1024, [&](int begin, int end) {
        job.report(tr("Making documents"), begin, sizeOf(documents));
        for (int index = begin; index < end; ++index)
            documents[index] =
                mailDocument(std::exchange(messages[index], {}), authors, !files.options.mail.redact);
    });
    messages = std::vector<MailMessage>();
    const bool sendersAreClasses = files.options.roles.target.isEmpty() ||
                                   !columnMeantBy(files.options.roles.target, {attribute::author}).isEmpty();
    assignMailSets(documents, sendersAreClasses, job);
    if (files.options.mail.redact)
        numberIdentities(documents);
    Corpus corpus = buildCorpus(documents, attribute::author, job);
    discardDocuments(documents, job);
    corpus.warnings = std::move(warnings);
    if (files.options.mail.redact)
        corpus.notice = redactionNotice;
    addMailTask(corpus, sendersAreClasses, job);
    corpus.groups.numbers = std::move(threads);
    return corpus;
}

} // namespace

Format mailFormat()
{
    return {.name = "mail",
            .title = tr("mail"),
            .defaultLanguage = "en",
            .holdsDocuments = holdsMail,
            .holdsGold = [](const SourceFile&) { return false; },
            .read = readMail,
            .conventions = {.hasMessages = true,
                            .isRawMail = true,
                            .minorAttributes = {"attachments", "cc", "folder", "from", "name", "recipients",
                                                "to", "subject"}}};
}

} // namespace ductus
