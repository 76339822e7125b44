#include "core/sharing/redactor.h"

#include "core/base/random.h"
#include "core/base/wording.h"
#include "core/experiment/recipe.h"
#include "core/text/contacts.h"
#include "core/text/decoding.h"

#include <QRegularExpression>

namespace ductus {
namespace {

const QStringList attributesOfPeople{attribute::author, attribute::person, "name", "from", "to", "cc"};
const QStringList attributesOfPlaces{attribute::file, attribute::work, "folder", "subfolder"};

bool allMatch(const QStringList& values, const QRegularExpression& pattern)
{
    return std::ranges::all_of(values, [&](const QString& value) { return value.contains(pattern); });
}

/// Longer ones can be accounts.
const QRegularExpression& smallNumber()
{
    static const QRegularExpression number(R"(\A-?\d{1,5}([.,]\d+)?\z)");
    return number;
}

/// Tags are among them, so that they are passed over whole.
const QRegularExpression& wordOrNumber()
{
    static const QRegularExpression word(R"(<[A-Z]+/>|\d+(?:-\d+)+|[\p{L}\p{M}\p{N}]+)");
    return word;
}

bool identifies(const Column& column)
{
    static const QStringList harmless{"set",     "split",    "genre",   "language", "lang",  "gender",
                                      "sex",     "age",      "variety", "topic",    "irony", "sentiment",
                                      "emotion", "polarity", "subject", "title"};
    static const QRegularExpression codeOrDate(R"(\A(.{1,2}|\d{4}-\d\d-\d\d[ T\d:Z]*)\z)");
    if (allMatch(column.values, smallNumber()))
        return false;
    if (attributesOfPeople.contains(column.name) || attributesOfPlaces.contains(column.name))
        return true;
    const auto isProse = [](const QString& value) { return value.count(' ') >= 6; };
    return !harmless.contains(column.name, Qt::CaseInsensitive) && !allMatch(column.values, codeOrDate) &&
           2 * std::ranges::count_if(column.values, isProse) < column.values.size();
}

/// Numbered in their alphabetical order, a list of the people would undo the pseudonyms. The copy does not have
/// `secret`. Two values keep their order, on which the sign of a score depends.
QStringList shuffled(const QStringList& values, const QString& secret)
{
    std::vector<QString> order(values.begin(), values.end());
    if (order.size() > 2)
        Random(secret.right(16).toULongLong(nullptr, 16)).shuffle(order);
    return {order.begin(), order.end()};
}

QMap<QString, QStringList> valuesInAllRevisions(const Corpus& corpus)
{
    QMap<QString, QStringList> values;
    for (const Corpus* revision : {&corpus, &originalOf(corpus)}) {
        for (const Column& column : revision->columns)
            values[column.name] += column.values;
    }
    for (const CorpusEdit& edit : editLogOf(corpus)) {
        values[corpus.target] << edit.label << edit.oldLabel;
        for (const AddedDocument& document : edit.added) {
            for (const auto& [name, value] : document.attributes.asKeyValueRange())
                values[name].append(value);
        }
    }
    for (QStringList& own : values) {
        own.removeDuplicates();
        own.removeAll(QString());
    }
    return values;
}

QStringList greetedIn(const QString& text)
{
    static const QRegularExpression greeted(
        R"(\b(?:(?:Dear|Hi|Hello|Car[oa]|Ciao|Gentile|Egregi[oa]|Miss|Signor[ae]?|(?:Mr|Mrs|Ms|Dr|Prof|Sig|Sig\.ra|Dott|Dott\.ssa)\.?) )++)"
        R"((\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?))",
        QRegularExpression::UseUnicodePropertiesOption);
    QStringList names;
    for (const QRegularExpressionMatch& match : greeted.globalMatch(text))
        names.append(match.captured(1));
    return names;
}

} // namespace

QStringList identifyingAttributes(const Corpus& corpus)
{
    const QMap<QString, QStringList> values = valuesInAllRevisions(corpus);
    QStringList names{corpus.target};
    names += values.keys();
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return !identifies({name, values[name]}); });
    return names;
}

Redactor::Redactor(const Corpus& corpus, const SharingOptions& options, const Job& job)
{
    const QMap<QString, QStringList> values = valuesInAllRevisions(corpus);
    QStringList identifying = identifyingAttributes(corpus);
    for (const QString& kept : options.keptAttributes) {
        if (!values.contains(kept))
            throw Error(tr("The corpus has no attribute %1.").arg(inQuotes(kept)), suggest(kept, identifying));
        identifying.removeAll(kept);
    }
    // Ductus knows these by name.
    for (const QString& own : builtInRecipeNames() + attributesOfPeople + attributesOfPlaces +
                                  QStringList{attribute::set, attribute::genre, attribute::language, "subject",
                                              crossValidationTask, unlabelledTask, addedSet, "training",
                                              "validation", "test", unknownAuthor, outsiderClass})
        replace(own, own);
    for (const QRegularExpressionMatch& word :
         wordOrNumber().globalMatch(normalised(options.removedWords.join(' '))))
        m_removedWords.insert(word.captured().toCaseFolded());

    QStringList personal = identifying;
    personal.removeIf([](const QString& name) { return attributesOfPlaces.contains(name); });
    findNames(corpus, personal, job);
    for (const QString& attributeName : identifying)
        numberValues(attributeName, shuffled(values[attributeName], originalOf(corpus).hash));
    numberIds(corpus);
    replace(corpus.name, "corpus");
    for (const auto& [attributeName, own] : values.asKeyValueRange()) {
        if (identifying.contains(attributeName) || options.keptAttributes.contains(attributeName))
            continue;
        // Tasks and runs tell these apart by their names.
        const bool staysDistinct =
            QStringList{corpus.target, attribute::set, attribute::genre}.contains(attributeName);
        for (const QString& plain : own) {
            job.throwIfCancelled();
            m_values[attributeName][plain] = staysDistinct ? name(plain) : withoutNames(plain, -1);
        }
    }
}

void Redactor::findNames(const Corpus& corpus, const QStringList& personal, const Job& job)
{
    // The letters of "user123" are no name, but the whole is one.
    static const QRegularExpression handle(R"([\p{L}\d]*(?:\p{L}\d|\d\p{L}|\d{6})[\p{L}\d]*)");
    const auto namesIn = [&](QString value) {
        for (const QRegularExpressionMatch& match : handle.globalMatch(value))
            m_removedWords.insert(match.captured().toCaseFolded());
        return value.remove(handle);
    };
    std::vector<MailMessage> messages(corpus.size() + 1);
    const QMap<QString, QStringList> values = valuesInAllRevisions(corpus);
    for (const QString& attributeName : personal) {
        QStringList names = values[attributeName];
        names.removeAll(unknownAuthor);
        QHash<QString, QString> namesOfValue;
        for (const QString& value : names)
            messages.back().headers.displayNames.append(namesOfValue[value] = namesIn(value));
        const Column* column = corpus.findColumn(attributeName);
        for (int document = 0; column != nullptr && document < corpus.size(); ++document)
            messages[document].headers.displayNames.append(namesOfValue.value(column->valueOf(document)));
    }
    m_ownNames.resize(corpus.size());
    job.forEachRange(corpus.size(), 256, [&](int begin, int end) {
        job.report(tr("Finding names"), begin, corpus.size());
        for (int document = begin; document < end; ++document) {
            MailMessage& message = messages[document];
            message.text = corpus.text(document);
            message.headers.displayNames += greetedIn(message.text);
            m_ownNames[document] = namesInHeaders(message);
        }
    });
    m_names.emplace(messages, job, NameRedactor::Strict);
}

void Redactor::numberValues(const QString& attributeName, const QStringList& values)
{
    const QString stem =
        attributesOfPlaces.contains(attributeName) || attributesOfPeople.contains(attributeName)
            ? attributeName
            : name(attributeName);
    QHash<QString, QString>& own = m_values[attributeName];
    for (const QString& plain : values) {
        if (plain == unknownAuthor)
            continue;
        // A sender is the same person as an author and as a recipient.
        const QString known = m_pseudonyms.value(plain, plain);
        const QString pseudonym = known != plain ? known : stem + QString::number(own.size() + 1);
        own[plain] = pseudonym;
        replace(plain, pseudonym);
    }
}

void Redactor::numberIds(const Corpus& corpus)
{
    const bool areNumbers = allMatch(corpus.ids, smallNumber());
    for (int document = 0; document < corpus.size(); ++document) {
        m_ids.append(areNumbers ? corpus.ids[document] : "document" + QString::number(document + 1));
        replace(corpus.ids[document], m_ids.last());
    }
}

void Redactor::replace(const QString& phrase, const QString& replacement)
{
    // In a caption or a table, a small number is a count.
    if (phrase.isEmpty() || m_pseudonyms.contains(phrase) || phrase.contains(smallNumber()))
        return;
    m_pseudonyms.insert(phrase, replacement);
    m_longestPhrase = std::max(m_longestPhrase, phrase.size());
}

QString Redactor::withoutNames(const QString& text, int document) const
{
    static const QRegularExpression link(R"((?i)\b(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)])");
    static const QRegularExpression mention(R"((?<![\w>])@\w{2,})",
                                            QRegularExpression::UseUnicodePropertiesOption);
    // Tables that were flattened run a name into its number, and links spell addresses their own way.
    static const QRegularExpression beforePhone(R"((?<=\pL)(?=\d{3}-\d{3}-\d{4}))");
    static const QRegularExpression encodedAddress(R"((?<![\w.-])[\w.-]++%40\pL[\w.-]*+)");
    static const QRegularExpression extension(R"((?i)\b(?:x|ext\.? ?|extension )\d(?:-?\d){3,4}\b)");
    static const NameWords none;
    QString redacted = withContactsMasked(QString(text).replace(beforePhone, " "))
                           .replace(link, "<ADDRESS/>")
                           .replace(encodedAddress, "<EMAIL/>")
                           .replace(extension, "<PHONE/>")
                           .replace(mention, "<NAME/>");
    if (m_names)
        redacted = m_names->redacted(redacted, document < 0 ? none : m_ownNames[document]);
    if (m_removedWords.isEmpty())
        return redacted;
    QString rest;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& word : wordOrNumber().globalMatch(redacted)) {
        if (m_removedWords.contains(word.captured().toCaseFolded())) {
            rest += redacted.sliced(from, word.capturedStart() - from) + "<NAME/>";
            from = word.capturedEnd();
        }
    }
    return rest + redacted.sliced(from);
}

QString Redactor::documentText(const QString& text, int document) const
{
    return withoutNames(text, document);
}

QString Redactor::text(const QString& text, int document) const
{
    if (const auto known = m_pseudonyms.constFind(text); known != m_pseudonyms.cend())
        return *known;
    // First, or a pseudonym for one part of an address would hide the others from the pattern.
    const QString plain = withContactsMasked(text, m_pseudonyms);
    const auto isEdge = [&](qsizetype at) {
        return at == 0 || at == plain.size() || !plain[at - 1].isLetterOrNumber() ||
               !plain[at].isLetterOrNumber();
    };
    constexpr qsizetype longestSought = 200;
    QString redacted;
    qsizetype from = 0;
    for (qsizetype begin = 0; begin < plain.size(); ++begin) {
        if (begin < from || !isEdge(begin))
            continue;
        for (qsizetype end = std::min(plain.size(), begin + std::min(m_longestPhrase, longestSought));
             end > begin + 1; --end) {
            const QString phrase = isEdge(end) ? plain.sliced(begin, end - begin) : QString();
            const auto known = m_pseudonyms.constFind(phrase);
            if (known == m_pseudonyms.cend() || *known == phrase)
                continue;
            redacted += withoutNames(plain.sliced(from, begin - from), document) + *known;
            from = end;
            break;
        }
    }
    return redacted + withoutNames(plain.sliced(from), document);
}

QString Redactor::value(const QString& attributeName, const QString& value) const
{
    const auto own = m_values.constFind(attributeName);
    return own == m_values.cend() ? value : own->value(value, value);
}

QString Redactor::name(const QString& name)
{
    static const QRegularExpression tag("<(NAME|EMAIL|PHONE|ADDRESS)/>");
    if (name.isEmpty() || m_givenNames.contains(name))
        return m_givenNames.value(name);
    const QString stem = text(name) == name ? name : text(name).replace(tag, "name");
    QString given = stem;
    for (int number = 2; m_takenNames.contains(given); ++number)
        given = stem + '-' + QString::number(number);
    m_takenNames.insert(given);
    m_givenNames.insert(name, given);
    if (given != name)
        replace(name, given);
    return given;
}

} // namespace ductus
