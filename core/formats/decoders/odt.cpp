// OpenDocument text: the body, a paragraph to a line, without notes, comments and deleted text.

#include "core/formats/decoders/decoder.h"
#include "core/formats/decoders/office_package.h"

#include <algorithm>

namespace ductus {
namespace {

DecodedFile decodeOdt(const SourceFile& file, const DecodingOptions& /*options*/, const Job& job)
{
    constexpr int longestGap = 1000;
    const OfficePackage package(file, job);
    QString text;
    int openParagraphs = 0;
    for (XmlReader xml = package.open("content.xml"); xml.next();) {
        if (xml.opensAny({"note", "annotation", "tracked-changes", "ruby-text", "desc", "binary-data"})) {
            xml.skipElement();
        } else if (xml.opensAny({"p", "h"})) {
            ++openParagraphs;
        } else if (xml.closesAny({"p", "h"})) {
            --openParagraphs;
            text += '\n';
        } else if (xml.opens("s")) {
            text += QString(std::clamp(xml.attribute("c").toInt(), 1, longestGap), ' ');
        } else if (xml.opensAny({"tab", "line-break"})) {
            text += xml.opens("tab") ? '\t' : '\n';
        } else if (openParagraphs > 0) {
            appendCollapsed(text, xml.text());
        }
        limitDecodedLength(text.size(), file.path);
    }
    return {text};
}

} // namespace

FileDecoder odtDecoder()
{
    return {
        "odt", FileDecoder::Text,
        [](const QString& ending, const QByteArray& start) { return ending == u"odt" && startsLikeZip(start); },
        decodeOdt};
}

} // namespace ductus
