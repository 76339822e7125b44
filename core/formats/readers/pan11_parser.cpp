#include "core/formats/readers/pan11_parser.h"

#include "core/base/wording.h"
#include "core/formats/decoders/markup.h"

#include <QRegularExpression>

namespace ductus {
namespace {

Document parseRecord(MarkupScanner& scanner, const Tag& opening, bool withBodies,
                     std::vector<Warning>& warnings)
{
    static const QRegularExpression nextRecord(R"(<text\s+file\s*=)",
                                               QRegularExpression::CaseInsensitiveOption);
    Document record{opening.attributes.value("file"), {}, {}, opening.place};
    if (record.id.isEmpty())
        throw Error(opening.place, tr("This document has no id."),
                    tr("Write it as in <text file=\"a1.xml\">."));

    bool hasBody = false;
    for (std::optional<Tag> tag = scanner.nextTag(); !tag || tag->name != "/text"; tag = scanner.nextTag()) {
        if (!tag) {
            throw Error(opening.place,
                        tr("This document is not closed: the file ends before its %1.").arg("</text>"),
                        tr("The file may be truncated; get a whole copy."));
        }
        if (tag->name == "text") {
            throw Error(
                opening.place,
                tr("This document is not closed before the next begins on line %1.").arg(tag->place.line),
                tr("Add the missing %1.").arg("</text>"));
        }
        if (tag->name == "author" && !record.attributes.contains(attribute::author)) {
            record.attributes[attribute::author] = tag->attributes.value("id");
        } else if (tag->name == "body" && !hasBody) {
            record.text = scanner.bodyOf(*tag, nextRecord);
            hasBody = true;
        } else if (tag->name == "name" || tag->name == "email") {
            warnings.push_back({tag->place, tr("A redaction tag outside the body was skipped.")});
        } else if (tag->name != "/author") {
            throw Error(tag->place, tr("The tag <%1> is out of place.").arg(tag->name),
                        tr("A document has one <author> and one <body>."));
        }
    }
    if (withBodies && !hasBody)
        throw Error(opening.place, tr("This document has no <body>."));
    if (!withBodies && record.attributes.value(attribute::author).isEmpty())
        throw Error(opening.place, tr("This entry of the ground truth names no author."));
    return record;
}

} // namespace

Pan11File parsePan11(const QString& path, const QString& text, bool withBodies, std::vector<Warning>& warnings)
{
    MarkupScanner scanner(path, text);
    Pan11File file;
    bool rootIsOpen = false;
    while (const std::optional<Tag> tag = scanner.nextTag()) {
        if (tag->name == "text") {
            file.records.push_back(parseRecord(scanner, *tag, withBodies, warnings));
        } else if (file.root.isEmpty() && file.records.empty()) {
            file.root = tag->name;
            rootIsOpen = true;
        } else if (rootIsOpen && tag->name == '/' + file.root) {
            rootIsOpen = false;
        } else {
            throw Error(tag->place, tr("The tag <%1> is outside any document.").arg(tag->name));
        }
    }
    if (rootIsOpen)
        throw Error(scanner.here(), tr("The file ends before </%1>: it is truncated.").arg(file.root),
                    tr("Get a whole copy."));
    if (file.records.empty())
        throw Error({path, 1}, tr("The file holds no document."));
    return file;
}

} // namespace ductus
