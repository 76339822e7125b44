#include "core/features/passage.h"

#include "core/text/layout.h"
#include "core/text/word_classes.h"

namespace ductus {

namespace {

/// The parts of `whole` that a scope keeps.
std::vector<Span> partsInScope(const QString& whole, const TextScope& scope)
{
    const std::vector<Span> own =
        scope.part == TextScope::OwnText ? ownParts(whole) : std::vector<Span>{{0, sizeOf(whole)}};
    if (!scope.classes)
        return own;
    const std::vector<Span> leftOut = scope.classes->spansOf(scope.withoutWords, whole);
    std::vector<Span> parts;
    auto gap = leftOut.begin();
    for (Span rest : own) {
        for (; gap != leftOut.end() && gap->end <= rest.end; ++gap) {
            if (gap->begin < rest.begin)
                continue;
            parts.push_back({rest.begin, gap->begin});
            // One of the spaces around a word goes with it, as two would show where it stood.
            const bool followsSpace = gap->begin == 0 || whole[gap->begin - 1].isSpace();
            rest.begin = gap->end + int(followsSpace && gap->end < rest.end && whole[gap->end] == u' ');
        }
        parts.push_back(rest);
    }
    std::erase_if(parts, [](Span part) { return part.length() == 0; });
    return parts;
}

} // namespace

TextScope::TextScope(Part seen, QString wordClass, QString wordLanguage)
    : part(seen), withoutWords(std::move(wordClass)), language(std::move(wordLanguage)),
      classes(withoutWords.isEmpty() ? nullptr : std::make_shared<const WordClasses>(language, QStringList()))
{
}

QString textInScope(const QString& text, const TextScope& scope)
{
    if (scope.classes)
        return Passage(text, scope).text;
    return scope.part == TextScope::OwnText ? ownText(text) : text;
}

Passage::Passage(QString whole, const TextScope& scope)
    : rules(scope.part == TextScope::OfFormat1 ? TextRules::OfFormat1 : TextRules::Current)
{
    if (scope.part != TextScope::OwnText && !scope.classes) {
        text = std::move(whole);
    } else {
        for (const Span& part : partsInScope(whole, scope)) {
            // The words on both sides of a mark that is left out stay apart.
            if (scope.classes && !text.isEmpty() && !text.back().isSpace() && !whole[part.begin].isSpace())
                text += u' ';
            m_starts.emplace_back(sizeOf(text), part.begin);
            text += part.in(whole);
        }
    }
    tokens = tokenise(text, rules);
}

Passage::Passage(const Corpus& source, int index, const TextScope& scope) : Passage(source.text(index), scope)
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

Span Passage::fromWhole(Span span) const
{
    const auto next = std::ranges::upper_bound(m_starts, span.begin, {}, &std::pair<int, int>::second);
    if (!m_starts.empty() && next == m_starts.begin())
        return {};
    const int shift = m_starts.empty() ? 0 : next[-1].first - next[-1].second;
    const Span own{span.begin + shift, span.end + shift};
    // A space may stand for a mark that was left out.
    return own.end > (next == m_starts.end() ? sizeOf(text) : next->first) || text[own.begin].isSpace() ? Span()
                                                                                                        : own;
}

Passage Passage::without(Span gap) const
{
    Passage rest(text.first(gap.begin) + text.sliced(gap.end),
                 rules == TextRules::OfFormat1 ? TextScope::OfFormat1 : TextScope::Whole);
    rest.corpus = corpus;
    rest.document = document;
    rest.m_starts = {{gap.begin, inWhole({{gap.end, gap.end}}).begin}};
    for (const auto& [own, whole] : m_starts.empty() ? std::vector{std::pair(0, 0)} : m_starts) {
        if (own < gap.begin || own > gap.end)
            rest.m_starts.emplace_back(own < gap.begin ? own : own - gap.length(), whole);
    }
    std::ranges::sort(rest.m_starts);
    return rest;
}

} // namespace ductus
