// TEI: the body without the editor's notes, and the header's author, title and language. Front and back matter
// name the author and are often by others, so they are left out.

#include "core/base/wording.h"
#include "core/formats/decoders/decoder.h"
#include "core/formats/decoders/html_text.h"
#include "core/formats/decoders/xml_reader.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// A name or title, whose parts may be elements with no space between them.
QString teiPhrase(XmlReader& xml)
{
    QString phrase;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.opensAny({"idno", "note", "affiliation", "email"}))
            xml.skipElement();
        else
            phrase += xml.opensAny({"forename", "surname", "nameLink", "lb"}) ? QString(' ') : xml.text();
    }
    return normalised(phrase.simplified());
}

/// The title statement is about the work; other titles and authors in the header are those of its sources.
void readTeiHeader(XmlReader& xml, QMap<QString, QString>& attributes)
{
    QStringList authors;
    int titleStatements = 0; // Starts and ends.
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.opens("titleStmt") || xml.closes("titleStmt"))
            ++titleStatements;
        else if (titleStatements == 1 && xml.opens("author"))
            authors.append(teiPhrase(xml));
        else if (titleStatements == 1 && xml.opens("title") && !attributes.contains("title"))
            attributes["title"] = teiPhrase(xml);
        else if (xml.opens("language") && attributes.value("language").isEmpty())
            attributes["language"] = xml.attribute("ident");
    }
    authors.removeAll(QString());
    attributes["author"] = authors.join("; ");
}

void endTeiLine(QString& text)
{
    if (text.endsWith(' '))
        text.chop(1);
    if (!text.isEmpty() && !text.endsWith('\n'))
        text += '\n';
}

/// Where an editor offers a choice, the author's own form is taken.
void readTeiBody(XmlReader& xml, QString& text)
{
    const std::initializer_list<std::string_view> blocks{"p",       "ab",     "head",    "l",       "div",
                                                         "item",    "row",    "speaker", "stage",   "u",
                                                         "trailer", "salute", "signed",  "dateline"};
    int choices = 0;
    bool isInWord = false;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.opensAny({"note", "fw", "del", "rdg", "figDesc", "desc"}) ||
            (choices > 0 && xml.opensAny({"corr", "reg", "expan"}))) {
            xml.skipElement();
        } else if (xml.opens("choice") || xml.closes("choice")) {
            choices += xml.opens("choice") ? 1 : -1;
        } else if (xml.opensAny({"lb", "pb", "cb"}) && xml.attribute("break") == u"no") {
            text.chop(text.endsWith(' ') ? 1 : 0);
            isInWord = true;
        } else if (xml.opensAny(blocks) || xml.closesAny(blocks) || xml.opens("lb")) {
            endTeiLine(text);
        } else if (xml.closes("cell")) {
            appendCollapsed(text, " ");
        } else if (!xml.text().isEmpty()) {
            const qsizetype before = text.size();
            appendCollapsed(text, xml.text());
            if (isInWord && text.size() > before && text[before] == ' ')
                text.remove(before, 1);
            isInWord = isInWord && text.size() == before;
        }
    }
    endTeiLine(text);
}

DecodedFile decodeTei(const SourceFile& file, const DecodingOptions& options, const Job& job)
{
    DecodedFile decoded;
    bool hasBody = false;
    for (XmlReader xml(file.path, decodedMarkup(file, options.encoding).trimmed().toUtf8(), job); xml.next();) {
        if (xml.opens("teiCorpus"))
            throw Error({file.path}, tr("This TEI file holds a whole corpus."),
                        tr("Save each of its TEI elements as a file."));
        if (xml.opensAny({"TEI", "TEI.2"})) {
            decoded.attributes["language"] = xml.attribute("lang");
        } else if (xml.opens("teiHeader")) {
            readTeiHeader(xml, decoded.attributes);
        } else if (xml.opensAny({"front", "back"})) {
            xml.skipElement();
        } else if (xml.opens("body")) {
            hasBody = true;
            readTeiBody(xml, decoded.text);
        }
    }
    if (!hasBody)
        decoded.warnings.push_back({{file.path}, tr("The TEI file has no body, so its document is empty.")});
    decoded.attributes.removeIf([](QMap<QString, QString>::iterator each) { return each.value().isEmpty(); });
    return decoded;
}

} // namespace

FileDecoder teiDecoder()
{
    return {"tei", FileDecoder::Text,
            [](const QString& ending, const QByteArray& start) {
                static const QRegularExpression root(R"(<(\w+:)?(TEI(\.2)?|teiCorpus)[\s>])");
                return (ending == u"xml" || ending == u"tei") && decodedHead(start, "UTF-8").contains(root);
            },
            decodeTei};
}

} // namespace ductus
