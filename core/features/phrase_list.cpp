#include "core/features/phrase_list.h"

#include "core/text/word_lists.h"

namespace ductus {
namespace {

/// The key of a phrase that had `key` before the token at `index`.
FeatureKey phraseKeyWith(FeatureKey key, const Passage& passage, int index)
{
    const Token& token = passage.tokens[index];
    if (key != 0 && passage.tokens[index - 1].end < token.begin)
        key = extendKey(key, ' ');
    const QStringView text = token.in(passage.text);
    return text == u"’" ? extendKey(key, '\'') : wordKeyOf(passage, token, key);
}

} // namespace

PhraseList::PhraseList(const QStringList& entries)
{
    for (const QString& entry : entries) {
        const Passage phrase(entry);
        FeatureKey key = 0;
        for (int index = 0; index < sizeOf(phrase.tokens); ++index) {
            key = phraseKeyWith(key, phrase, index);
            m_isWhole.try_emplace(key, false);
        }
        m_isWhole[key] = true;
    }
}

PhraseList::Match PhraseList::matchAt(const Passage& passage, int first) const
{
    Match longest;
    FeatureKey key = 0;
    for (int index = first; index < sizeOf(passage.tokens); ++index) {
        key = phraseKeyWith(key, passage, index);
        const auto known = m_isWhole.find(key);
        if (known == m_isWhole.end())
            break;
        if (known->second)
            longest = {index - first + 1, key};
    }
    return longest;
}

const PhraseList& emoticonList()
{
    static const PhraseList list(wordLists("emoticons", "list").at(0).entries);
    return list;
}

} // namespace ductus
