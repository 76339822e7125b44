#include "core/text/contacts.h"

#include <QRegularExpression>

namespace ductus {
namespace {

// ICU marks these in the reader and PCRE finds them, so they keep to the syntax that both know.
// Mail servers wrap a name and address into a local part far longer than the standard's 64 characters.
// A placeholder may stand for a part of an address whose other parts still name someone.
const QString addressSyntax =
    R"((?<![\w+%-]|[\w+%-]\.)[\w+%-][\w.+%'-]{0,199}+(?:<NAME/>[\w.+%'-]{0,63}){0,3}@)"
    R"((?:[\p{L}\d]|<NAME/>)[\p{L}\d-]*+(?:\.(?:[\p{L}\d-]+|<NAME/>)){0,8}\.\p{L}{2,24}(?!\w))";
const QString phoneSyntax =
    R"((?=[\d(+])(?:)"
    // North America, where the form is plain enough to follow a number sign or another number
    R"((?<![\w+$€£]|\d[.-])(?:\+?1[ .-]?)?(?:\(\d{3}\)[ -]{0,2}|\d{3}(?: ?[./-] ?| ))\d{3}(?: ?[.-] ?| )\d{4})"
    R"((?!\d|[.-]\d))"
    R"(|(?<![\w+$€£#]|\d[.,/-])(?:)"
    // With a country code
    R"((?:\+ ?|00|011[ .-]?)[1-9]\d{0,2}[ .-]?(?:\(\d{1,4}\)[ .-]?)?\d(?:[ .-]?\d){6,12})"
    // With dialling codes but no plus sign, or a bracket that was lost
    R"(|(?:\d{1,3}[.-]){1,3}\d{3}[.-]\d{3}[.-]\d{4}|\d{3}\) \d{3}-\d{4})"
    // With a trunk prefix, and not a date
    R"(|(?!\d\d[./-]\d\d[./-]\d\d)(?:0[1-9]\d{0,3}[ ./-]|\(0[1-9]\d{0,3}\) ?)\d(?:[ .-]?\d){5,8})"
    // Italian mobiles and unbroken numbers, but not as a mention or a URL's parameter
    R"(|(?<![@=/])(?:3\d\d[ ./-]?\d\d(?:[ .-]?\d){5}|0[1-9]\d{8,9}|1?[2-9]\d\d[ -]?[2-9]\d{6}|[2-9]\d\d[2-9]\d\d-\d{4}))"
    // Local, and not a round range
    R"(|[2-9]\d\d-(?!\d{2}00)\d{4})"
    // Any digits that are announced as a phone's
    R"(|(?=\d)(?i:(?<=cell is |phone is |call me at |phone |phone: |cell: |fax: |tel: |tel\. ))\d(?: ?\d){6,12})"
    R"()(?!\d|[.,/-]\d)))";
const QString streetName = R"((?:\p{Lu}[\p{L}.'’]*+|<NAME/>|\d{1,3}(?:st|nd|rd|th)))";
const QString streetSyntax =
    R"((?<![\w$.,:/-])(?:\d{1,6} (?:)" + streetName +
    R"( ){1,4}(?:(?i:Street|Avenue|Road|Boulevard|Lane|Parkway|Highway|Freeway)|Drive|Way|Court|Place|Plaza|Circle)"
    R"(|Square|Terrace|St|Ave|Rd|Blvd|Dr|Ln|Ct|Pkwy|Hwy|Fwy)\b(?:\.?,? (?:Suite |Ste\.? |Apt\.? |# ?)\w{1,6})?)"
    R"(|P\.? ?O\.? Box \d{1,6})"
    // A town, its state and its ZIP code, with a house and street if they stand just before
    R"(|(?:\d{1,6} (?:)" +
    streetName + R"(,?\s{1,3}){1,4})?(?:)" + streetName + " )?" + streetName +
    R"(, {1,2}(?:\p{Lu}{2}|\p{Lu}\p{Ll}{3,12}) {1,2}\d{5}(?:-\d{4})?\b)"
    R"(|(?i:via|viale|piazza|piazzale|corso|largo|vicolo|calle|avenida) (?:d[\p{Ll}]{1,4}[ '’])?(?:)" +
    streetName + " ){0,3}" + streetName +
    R"(,? (?:n\.? ?)?\d{1,4}\b)"
    R"(|\d{1,4},? (?:rue|avenue|boulevard|impasse) (?:(?:de|du|des|la|l)[ '’]){0,2}(?:)" +
    streetName + " ){0,3}" + streetName +
    R"(|\p{Lu}[\p{L}-]{2,30}(?:straße|strasse|str\.|gasse|weg|platz) \d{1,4}\b))";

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

QString withContactsMasked(const QString& text, const QHash<QString, QString>& pseudonyms)
{
    QString masked;
    int from = 0;
    for (const Span& contact : contactsIn(text)) {
        masked += Span{from, contact.begin}.in(text);
        const QString found = contact.in(text).toString();
        masked += pseudonyms.value(found, found.contains('@') ? "<EMAIL/>" : "<PHONE/>");
        from = contact.end;
    }
    return masked + text.mid(from);
}

QString withStreetsMasked(QString text)
{
    static const QRegularExpression street = contactFinder(streetSyntax);
    return text.replace(street, "<ADDRESS/>");
}

} // namespace ductus
