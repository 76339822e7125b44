#include "core/features/passage.h"

#include "core/text/layout.h"

namespace ductus {

QString textInScope(const QString& text, TextScope scope)
{
    return scope == TextScope::OwnText ? ownText(text) : text;
}

Passage::Passage(QString whole, TextScope scope)
    : rules(scope == TextScope::OfFormat1 ? TextRules::OfFormat1 : TextRules::Current)
{
    if (scope != TextScope::OwnText) {
        text = std::move(whole);
    } else {
        for (const Span& part : ownParts(whole)) {
            m_starts.emplace_back(sizeOf(text), part.begin);
            text += part.in(whole);
        }
    }
    tokens = tokenise(text, rules);
}

Passage::Passage(const Corpus& source, int index, TextScope scope) : Passage(source.text(index), scope)
{
    corpus = &source;
    document = index;
}

Span Passage::inner() const
{
    const QStringView trimmed = QStringView(text).trimmed();
    const int begin = int(trimmed.data() - QStringView(text).data());
    return {begin, begin + int(trimmed.size())};
}

Token Passage::inWhole(Token token) const
{
    if (m_starts.empty())
        return token;
    const auto [own, whole] =
        *std::prev(std::ranges::upper_bound(m_starts, token.begin, {}, &std::pair<int, int>::first));
    return {{token.begin + whole - own, token.end + whole - own}, token.kind};
}

} // namespace ductus
