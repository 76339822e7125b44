#include "core/formats/decoders/xml_reader.h"

#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/formats/decoders/decoder.h"

#include <libxml/HTMLparser.h>
#include <libxml/xmlreader.h>

#include <algorithm>
#include <mutex>
#include <utility>

namespace ductus {
namespace {

/// Real files stay under 30. It is well below libxml2's own limit, which would be told as damage.
constexpr int maxXmlDepth = 80;

const char* xmlChars(const xmlChar* text)
{
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

} // namespace

struct XmlReader::Parser {
    std::unique_ptr<xmlTextReader, decltype(&xmlFreeTextReader)> reader{nullptr, xmlFreeTextReader};
    QString fault;
    int faultLine = 0;
};

XmlReader::XmlReader(QString path, QByteArray bytes, const Job& job)
    : m_path(std::move(path)), m_bytes(std::move(bytes)), m_job(job), m_parser(std::make_unique<Parser>())
{
    static std::once_flag started;
    std::call_once(started, xmlInitParser);
    // Without XML_PARSE_NOENT and XML_PARSE_DTDLOAD, libxml2 opens no external entity or DTD.
    m_parser->reader.reset(xmlReaderForMemory(m_bytes.constData(), sizeOf(m_bytes), nullptr, "UTF-8",
                                              XML_PARSE_NONET | XML_PARSE_IGNORE_ENC));
    if (!m_parser->reader)
        throw std::bad_alloc();
    const auto keepFirstFault = [](void* own, auto error) {
        auto& parser = *static_cast<Parser*>(own);
        if (parser.fault.isEmpty() && (error->level == XML_ERR_FATAL || error->code == XML_ERR_NO_MEMORY)) {
            parser.fault = QString::fromUtf8(error->message).simplified();
            parser.faultLine = error->line;
        }
    };
    xmlTextReaderSetStructuredErrorHandler(m_parser->reader.get(), keepFirstFault, m_parser.get());
}

XmlReader::~XmlReader() = default;

bool XmlReader::next()
{
    m_text.clear();
    if (std::exchange(m_isEmptyElement, false)) {
        m_node = Node::End;
        return true;
    }
    xmlTextReader* const reader = m_parser->reader.get();
    int status = 0;
    while ((status = xmlTextReaderRead(reader)) == 1) {
        m_job.throwIfCancelled();
        m_depth = xmlTextReaderDepth(reader);
        if (m_depth > maxXmlDepth)
            throw Error({m_path}, tr("Its parts are nested deeper than the limit of %1.").arg(maxXmlDepth));
        switch (const int type = xmlTextReaderNodeType(reader)) {
        case XML_READER_TYPE_ELEMENT:
        case XML_READER_TYPE_END_ELEMENT:
            m_node = type == XML_READER_TYPE_ELEMENT ? Node::Start : Node::End;
            m_name = xmlChars(xmlTextReaderConstLocalName(reader));
            m_isEmptyElement = m_node == Node::Start && xmlTextReaderIsEmptyElement(reader) == 1;
            return true;
        case XML_READER_TYPE_TEXT:
        case XML_READER_TYPE_CDATA:
        case XML_READER_TYPE_WHITESPACE:
        case XML_READER_TYPE_SIGNIFICANT_WHITESPACE:
            m_node = Node::Text;
            m_text = QString::fromUtf8(xmlChars(xmlTextReaderConstValue(reader)));
            return true;
        case XML_READER_TYPE_ENTITY_REFERENCE:
            m_node = Node::Text;
            m_text = entityText();
            limitDecodedLength(m_entityCharacters += m_text.size(), m_path);
            return true;
        default:
            break;
        }
    }
    if (status < 0 || !m_parser->fault.isEmpty())
        throw Error({m_path, m_parser->faultLine},
                    tr("This is not well-formed XML: %1").arg(m_parser->fault + '.'),
                    tr("Correct the file, or get a whole copy."));
    return false;
}

/// Older files take names such as &eacute; from a DTD, and HTML has the same ones.
QString XmlReader::entityText() const
{
    const xmlNode* reference = xmlTextReaderCurrentNode(m_parser->reader.get());
    const xmlEntity* own = xmlGetDocEntity(reference->doc, reference->name);
    if (own != nullptr && own->etype == XML_INTERNAL_GENERAL_ENTITY &&
        std::string_view(xmlChars(own->content)).find_first_of("&<") == std::string_view::npos)
        return QString::fromUtf8(xmlChars(own->content));
    if (const htmlEntityDesc* usual = htmlEntityLookup(reference->name))
        return QChar(usual->value);
    throw Error({m_path, xmlTextReaderGetParserLineNumber(m_parser->reader.get())},
                tr("The entity %1 stands for another file or for more markup, which is never loaded.")
                    .arg(inQuotes(xmlChars(reference->name))),
                tr("Put its text in its place."));
}

void XmlReader::skipElement()
{
    const int start = m_depth;
    while (nextWithin(start)) {
    }
}

QString XmlReader::elementText()
{
    QString all;
    for (const int start = m_depth; nextWithin(start);)
        all += m_text;
    return all;
}

bool XmlReader::opensAny(std::initializer_list<std::string_view> names) const
{
    return m_node == Node::Start && std::ranges::find(names, m_name) != names.end();
}

bool XmlReader::closesAny(std::initializer_list<std::string_view> names) const
{
    return m_node == Node::End && std::ranges::find(names, m_name) != names.end();
}

QString XmlReader::attribute(std::string_view name) const
{
    const xmlNode* element = xmlTextReaderCurrentNode(m_parser->reader.get());
    for (const xmlAttr* each = element->properties; each != nullptr; each = each->next) {
        if (name == xmlChars(each->name) && each->children != nullptr && each->children->type == XML_TEXT_NODE)
            return QString::fromUtf8(xmlChars(each->children->content));
    }
    return {};
}

void appendCollapsed(QString& text, const QString& more)
{
    for (const QChar letter : more) {
        if (letter != ' ' && letter != '\n' && letter != '\t' && letter != '\r')
            text += letter;
        else if (!text.isEmpty() && text.back() != ' ' && text.back() != '\n')
            text += ' ';
    }
}

} // namespace ductus
