#include "core/corpus/contact_mask.h"

#include "core/text/contacts.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// Within a company, an address may have no dot in its host.
bool isShortAddress(const QString& name)
{
    static const QRegularExpression address(R"(\A[^\s@]+@\pL\S*\z)");
    return name.contains(address);
}

bool isBareNumber(const QString& name)
{
    return std::ranges::all_of(name, [](QChar letter) { return letter.isDigit(); });
}

QString pseudonymAt(const QString& attributeName, int place)
{
    return "masked-" + (attributeName.isEmpty() ? QString() : attributeName + '-') + QString::number(place + 1);
}

} // namespace

ContactMask::ContactMask(const Corpus& corpus, bool isOn)
    : m_isOn(isOn), m_hidesSenderNames(isOn && corpus.conventions.isRawMail)
{
    const Column* classes = corpus.findColumn(corpus.target);
    for (const Column* column : {corpus.authors(), classes}) {
        for (int code = 0; isOn && column != nullptr && code < column->values.size(); ++code) {
            const QString& name = column->values[code];
            const std::vector<Span> contacts = contactsIn(name);
            if (contacts.empty() && !isShortAddress(name))
                continue;
            // Shared tasks number their users, and an evaluator must find those numbers.
            const QString pseudonym = column == classes && isBareNumber(name)
                                          ? name
                                          : pseudonymAt(column == classes ? QString() : column->name, code);
            m_pseudonyms.insert(name, pseudonym);
            for (const Span& contact : contacts)
                m_pseudonyms.insert(contact.in(name).toString(), pseudonym);
        }
    }
}

QString ContactMask::operator()(const QString& text) const
{
    if (const auto known = m_pseudonyms.constFind(text); known != m_pseudonyms.cend())
        return *known;
    constexpr int shortestContact = 6;
    return m_isOn && text.size() >= shortestContact ? withContactsMasked(text, m_pseudonyms) : text;
}

QString ContactMask::inDocument(const QString& text) const
{
    return m_isOn ? withContactsMasked(text) : text;
}

QString ContactMask::value(const Column& column, int document) const
{
    const QString plain = column.valueOf(document);
    if (m_hidesSenderNames && column.name == u"name" && column.has(document))
        return pseudonymAt(column.name, column.codes[document]);
    const QString masked = (*this)(plain);
    const bool isLost = masked != plain && (masked == "<EMAIL/>" || masked == "<PHONE/>");
    return isLost ? pseudonymAt(column.name, column.codes[document]) : masked;
}

QString ContactMask::id(const QString& id, int document) const
{
    const bool isContact = m_isOn && (hasAddress(id) || (id.contains('+') && hasPhoneNumber(id)));
    return isContact ? pseudonymAt("id", document) : id;
}

QString behindPseudonym(const Corpus& corpus, const QString& name)
{
    static const QRegularExpression pseudonym(R"(\Amasked-(?:(.+)-)?(\d+)\z)");
    const QRegularExpressionMatch parts = pseudonym.match(name);
    if (!parts.hasMatch())
        return name;
    const Column* column = corpus.findColumn(parts.hasCaptured(1) ? parts.captured(1) : corpus.target);
    const QStringList& values = column != nullptr ? column->values : corpus.ids;
    const QString value = values.value(parts.captured(2).toInt() - 1);
    return value.isEmpty() || values.contains(name) ? name : value;
}

} // namespace ductus
