#include "core/features/passage.h"

#include "core/text/layout.h"

namespace ductus {

QString textInScope(const QString& text, TextScope scope)
{
    return Passage(text, scope).text;
}

Passage::Passage(QString whole, TextScope scope)
    : text(std::move(whole)), rules(scope == TextScope::OfFormat1 ? TextRules::OfFormat1 : TextRules::Current)
{
    if (scope == TextScope::OwnText)
        keep(ownParts(text));
    tokens = tokenise(text, rules);
    if (rules == TextRules::OfFormat1)
        return;
    if (const std::vector<Span> invisible = invisibleInWords(text, tokens); !invisible.empty()) {
        std::vector<Span> visible{{0, sizeOf(text)}};
        for (const Span& span : invisible) {
            visible.back().end = span.begin;
            visible.push_back({span.end, sizeOf(text)});
        }
        keep(visible);
        tokens = tokenise(text, rules);
    }
}

void Passage::keep(const std::vector<Span>& parts)
{
    QString kept;
    Starts& starts = m_cuts.emplace_back();
    for (const Span& part : parts) {
        starts.emplace_back(sizeOf(kept), part.begin);
        kept += part.in(text);
    }
    text = std::move(kept);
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
    for (auto starts = m_cuts.rbegin(); starts != m_cuts.rend(); ++starts) {
        const auto before = [&](int offset) {
            const auto [own, whole] =
                *std::prev(std::ranges::upper_bound(*starts, offset, {}, &Starts::value_type::first));
            return offset + whole - own;
        };
        token = {{before(token.begin), before(token.end - 1) + 1}, token.kind};
    }
    return token;
}

} // namespace ductus
