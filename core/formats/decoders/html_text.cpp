#include "core/formats/decoders/html_text.h"

#include "core/base/numbers.h"
#include "core/formats/decoders/decoder.h"

#include <QRegularExpression>
#include <QSet>

#include <libxml/HTMLparser.h>

#include <memory>
#include <mutex>

namespace ductus {
namespace {

QString fromXmlText(const xmlChar* text)
{
    return QString::fromUtf8(reinterpret_cast<const char*>(text));
}

class HtmlTextWriter {
public:
    explicit HtmlTextWriter(QString quoteMark) : m_quoteMark(std::move(quoteMark)) {}

    /// Whether the node's children are to be visited.
    bool enter(const xmlNode& node)
    {
        static const QSet<QString> unseen{"head", "title", "script", "style"};
        if (node.type == XML_TEXT_NODE)
            addText(fromXmlText(node.content));
        if (node.type != XML_ELEMENT_NODE)
            return false;
        const QString name = fromXmlText(node.name);
        if (name == "br")
            endLine();
        cross(name, 1);
        return !unseen.contains(name);
    }

    void leave(const xmlNode& node)
    {
        if (node.type == XML_ELEMENT_NODE)
            cross(fromXmlText(node.name), -1);
    }

    QString text() const { return (m_text + m_line).trimmed(); }

private:
    /// The start of an element, with a `step` of 1, or its end.
    void cross(const QString& name, int step)
    {
        static const QSet<QString> paragraphs{"p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre"};
        static const QSet<QString> lines{"div",    "li",     "tr",  "dt",     "dd",        "hr",
                                         "table",  "ul",     "ol",  "center", "section",   "article",
                                         "header", "footer", "nav", "aside",  "figcaption"};
        if ((paragraphs.contains(name) || lines.contains(name)) && !m_line.isEmpty())
            endLine();
        if (paragraphs.contains(name) && !m_text.endsWith("\n\n"))
            m_text += '\n';
        if (name == "td" || name == "th")
            addText(" ");
        m_quoted += name == "blockquote" ? step : 0;
        m_preformatted += name == "pre" ? step : 0;
    }

    void addText(QString text)
    {
        static const QRegularExpression space("[ \t\n]+");
        if (m_preformatted == 0) {
            text.replace(space, " ");
            m_line += text.startsWith(' ') && (m_line.isEmpty() || m_line.endsWith(' ')) ? text.mid(1) : text;
            return;
        }
        for (const QChar letter : std::as_const(text)) {
            if (letter == '\n')
                endLine();
            else
                m_line += letter;
        }
    }

    void endLine()
    {
        if (m_line.endsWith(' '))
            m_line.chop(1);
        m_text += (m_quoted > 0 ? m_quoteMark : QString()) + std::exchange(m_line, {}) + '\n';
    }

    QString m_quoteMark;
    QString m_text;
    QString m_line;
    int m_quoted = 0;
    int m_preformatted = 0;
};

} // namespace

QString textOfHtml(const QString& html, const QString& quoteMark)
{
    static std::once_flag started;
    std::call_once(started, xmlInitParser);
    const QByteArray bytes = html.toUtf8();
    // Mail leaves hundreds of tags open, which would pass the parser's usual limit of depth.
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> page(
        htmlReadMemory(bytes.constData(), sizeOf(bytes), nullptr, "UTF-8",
                       HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                           HTML_PARSE_IGNORE_ENC | int(XML_PARSE_HUGE)),
        xmlFreeDoc);
    HtmlTextWriter writer(quoteMark);
    for (const xmlNode* node = page ? page->children : nullptr; node != nullptr;) {
        if (writer.enter(*node) && node->children != nullptr) {
            node = node->children;
            continue;
        }
        writer.leave(*node);
        while (node->next == nullptr && node->parent != nullptr && node->parent->type == XML_ELEMENT_NODE) {
            node = node->parent;
            writer.leave(*node);
        }
        node = node->next;
    }
    return writer.text();
}

QString decodedMarkup(const SourceFile& file, const QString& encoding)
{
    static const QRegularExpression declaration(
        R"((?i)<(?:\?xml[^>]*\sencoding|meta[^>]*charset)\s*=\s*["']?([\w.:-]+))");
    const QString declared =
        encodingDeclaredAs(declaration.match(QString::fromLatin1(file.start())).captured(1));
    return file.text(encoding == u"UTF-8" && !declared.isEmpty() ? declared : encoding);
}

FileDecoder htmlDecoder()
{
    return {"html", FileDecoder::Text,
            [](const QString& ending, const QByteArray&) {
                return ending == u"html" || ending == u"htm" || ending == u"xhtml";
            },
            [](const SourceFile& file, const DecodingOptions& options, const Job&) {
                limitDecodedLength(file.size(), file.path);
                return DecodedFile{textOfHtml(decodedMarkup(file, options.encoding), {})};
            }};
}

} // namespace ductus
