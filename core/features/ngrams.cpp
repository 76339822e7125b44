#include "core/features/ngrams.h"

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/corpus/word_index.h"

namespace ductus {

NgramRange::NgramRange(const Options& options)
    : m_shortest(options["min_n"].toInt()), m_longest(options["max_n"].toInt())
{
}

void NgramRange::check(const Options& options)
{
    if (options["min_n"].toInt() > options["max_n"].toInt())
        throw Error(tr("min_n is %1, which is more than max_n, %2.")
                        .arg(options["min_n"].toString(), options["max_n"].toString()));
}

OptionSpecs NgramRange::optionSpecs(int shortest, int longest)
{
    return {{"min_n", shortest, 1, 10, tr("The shortest n-gram")},
            {"max_n", longest, 1, 10, tr("The longest n-gram")}};
}

void NgramRange::extract(std::span<const Occurrence> items, std::vector<Occurrence>& found) const
{
    const int count = sizeOf(items);
    // Some families call this many times for one text, so the room must grow by more than each call needs.
    if (const std::size_t most = found.size() + items.size() * (m_longest - m_shortest + 1);
        most > found.capacity())
        found.reserve(std::max(most, 2 * found.capacity()));
    for (int first = 0; first + m_shortest <= count; ++first) {
        FeatureKey key = 0;
        for (int last = first; last < std::min(count, first + m_longest); ++last) {
            key = extendKey(key, items[last].key);
            if (last - first + 1 >= m_shortest)
                found.push_back({key, {items[first].span.begin, items[last].span.end}});
        }
    }
}

std::vector<Occurrence> charactersIn(QStringView text, Span part)
{
    std::vector<Occurrence> characters;
    characters.reserve(part.length());
    for (int offset = part.begin; offset < part.end;) {
        const int begin = offset;
        const char32_t code = nextCodePoint(text, offset);
        characters.push_back({code, {begin, offset}});
    }
    return characters;
}

QString wordsIn(const Passage& passage, Span part)
{
    QStringList words;
    for (auto token = std::ranges::lower_bound(passage.tokens, part.begin, {}, &Token::begin);
         token != passage.tokens.end() && token->end <= part.end; ++token)
        words.append(wordOf(token->in(passage.text), token->kind));
    return words.join(' ');
}

} // namespace ductus
