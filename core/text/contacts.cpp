#include "core/text/contacts.h"

#include <QRegularExpression>

namespace ductus {
namespace {

// ICU marks these in the reader and PCRE finds them, so they keep to the syntax that both know.
const QString addressSyntax =
    R"((?<![\w.+%-])[\w+%-][\w.+%'-]{0,63}@[\p{L}\d][\p{L}\d-]*+(?:\.[\p{L}\d-]+){0,8}\.\p{L}{2,24}(?!\w))";
const QString phoneSyntax =
    R"((?=[\d(+])(?<![\w+$€£#]|\d[.,/-])(?:)"
    // North America
    R"((?:\+?1[ .-]?)?(?:\(\d{3}\)[ -]{0,2}|\d{3}(?: ?[./-] ?| ))\d{3}(?: ?[.-] ?| )\d{4})"
    // With a country code
    R"(|(?:\+|00)[1-9]\d{0,2}[ .-]?(?:\(\d{1,4}\)[ .-]?)?\d(?:[ .-]?\d){6,12})"
    // With a trunk prefix, and not a date
    R"(|(?!\d\d[./-]\d\d[./-]\d\d)0[1-9]\d{0,3}[ ./-]\d(?:[ .-]?\d){5,8})"
    // Italian mobiles and unbroken numbers, but not as a mention or a URL's parameter
    R"(|(?<![@=])(?:3\d\d[ ./-]?\d{3}[ .-]?\d{4}|0[1-9]\d{8,9}))"
    // Local, and not a round range
    R"(|[2-9]\d\d-(?!\d{2}00)\d{4})"
    // Any digits that are announced as a phone's
    R"(|(?=\d)(?i:(?<=cell is |phone is |call me at |phone |phone: |cell: |fax: |tel: |tel\. ))\d(?: ?\d){6,12})"
    R"()(?!\d|[.,/-]\d))";

QRegularExpression contactFinder(const QString& syntax)
{
    return QRegularExpression(syntax, QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

Pattern addressPattern()
{
    return {addressSyntax, Pattern::Regex, true};
}

Pattern phonePattern()
{
    return {phoneSyntax, Pattern::Regex, true};
}

bool hasAddress(const QString& text)
{
    static const QRegularExpression address = contactFinder(addressSyntax);
    return text.contains('@') && text.contains(address);
}

bool hasPhoneNumber(const QString& text)
{
    static const QRegularExpression phone = contactFinder(phoneSyntax);
    return text.contains(phone);
}

std::vector<Span> contactsIn(const QString& text)
{
    static const QRegularExpression either = contactFinder(addressSyntax + '|' + phoneSyntax);
    std::vector<Span> found;
    for (const QRegularExpressionMatch& match : either.globalMatch(text))
        found.push_back({int(match.capturedStart()), int(match.capturedEnd())});
    return found;
}

QString withContactsMasked(const QString& text)
{
    QString masked;
    int from = 0;
    for (const Span& contact : contactsIn(text)) {
        masked += Span{from, contact.begin}.in(text);
        masked += contact.in(text).contains('@') ? "<EMAIL/>" : "<PHONE/>";
        from = contact.end;
    }
    return masked + text.mid(from);
}

} // namespace ductus
