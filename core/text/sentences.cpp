#include "core/text/sentences.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace ductus {

std::vector<std::span<const Token>> sentencesOf(QStringView text, const std::vector<Token>& tokens,
                                                TextRules rules)
{
    const auto startOf = [&](Token token) { return UChar32(nextCodePoint(text, token.begin)); };
    const auto hasProperty = [&](const Token& token, UProperty property) {
        return rules != TextRules::OfFormat1 && startOf(token) >= 0x80 &&
               u_hasBinaryProperty(startOf(token), property) != 0;
    };
    std::vector<std::span<const Token>> sentences;
    auto first = tokens.begin();
    bool stopped = false;
    bool needsNoSpace = false;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        const auto next = token + 1;
        needsNoSpace = !token->isWord() && (needsNoSpace || hasProperty(*token, UCHAR_S_TERM));
        stopped =
            !token->isWord() && (stopped || needsNoSpace || QStringView(u".!?…").contains(text[token->begin]));
        if (next != tokens.end()) {
            const QStringView gap = Span{token->end, next->begin}.in(text);
            const bool ends = gap.isEmpty() ? stopped && next->isWord() &&
                                                  (needsNoSpace || hasProperty(*next, UCHAR_IDEOGRAPHIC))
                                            : stopped || gap.count(u'\n') >= 2;
            if (!ends)
                continue;
        }
        if (std::any_of(first, next, [](const Token& each) { return each.isWord(); }))
            sentences.emplace_back(first, next);
        first = next;
        stopped = false;
        needsNoSpace = false;
    }
    return sentences;
}

} // namespace ductus
