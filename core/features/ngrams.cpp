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
    const int shortest = m_shortest;
    std::size_t added = 0;
    for (int length = shortest; length <= std::min(m_longest, count); ++length)
        added += count - length + 1;
    found.resize(found.size() + added);
    Occurrence* next = found.data() + (found.size() - added);
    for (int first = 0; first + shortest <= count; ++first) {
        const int begin = items[first].span.begin;
        const int end = std::min(count, first + m_longest);
        FeatureKey key = 0;
        int last = first;
        for (; last < first + shortest - 1; ++last)
            key = extendKey(key, items[last].key);
        for (; last < end; ++last, ++next) {
            next->key = key = extendKey(key, items[last].key);
            next->span = {begin, items[last].span.end};
        }
    }
}

std::vector<Occurrence> charactersIn(QStringView text, Span part)
{
    std::vector<Occurrence> characters(part.length());
    std::size_t count = 0;
    for (int offset = part.begin; offset < part.end; ++count) {
        characters[count].span.begin = offset;
        characters[count].key = nextCodePoint(text, offset);
        characters[count].span.end = offset;
    }
    characters.resize(count);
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
