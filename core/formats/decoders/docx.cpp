// Word's documents: the body, a paragraph to a line, with tracked changes accepted. Notes, comments, headers
// and footers are in other parts, which are not read.

#include "core/formats/decoders/decoder.h"
#include "core/formats/decoders/office_package.h"

namespace ductus {
namespace {

DecodedFile decodeDocx(const SourceFile& file, const DecodingOptions& /*options*/, const Job& job)
{
    const OfficePackage package(file, job);
    QString text;
    for (XmlReader xml = package.open(package.mainPart("word/document.xml")); xml.next();) {
        // A paragraph's properties list its tab stops, and a Fallback repeats a text box for older programs.
        if (xml.opensAny({"pPr", "del", "moveFrom", "Fallback", "rt"}))
            xml.skipElement();
        else if (xml.opens("t"))
            text += xml.elementText();
        else if (xml.opens("tab"))
            text += '\t';
        else if (xml.opens("noBreakHyphen"))
            text += '-';
        else if (xml.opensAny({"br", "cr"}) || xml.closes("p"))
            text += '\n';
        limitDecodedLength(text.size(), file.path);
    }
    return {text};
}

} // namespace

FileDecoder docxDecoder()
{
    return {"docx", FileDecoder::Text,
            [](const QString& ending, const QByteArray& start) {
                return (ending == u"docx" || ending == u"docm") && startsLikeZip(start);
            },
            decodeDocx};
}

} // namespace ductus
