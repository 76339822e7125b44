#include "core/text/sentences.h"

#include <algorithm>

namespace ductus {

std::vector<std::span<const Token>> sentencesOf(QStringView text, const std::vector<Token>& tokens)
{
    std::vector<std::span<const Token>> sentences;
    auto first = tokens.begin();
    bool stopped = false;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        const auto next = token + 1;
        stopped = !token->isWord() && (stopped || QStringView(u".!?…").contains(text[token->begin]));
        if (next != tokens.end()) {
            const QStringView gap = Span{token->end, next->begin}.in(text);
            if (gap.isEmpty() || (!stopped && gap.count(u'\n') < 2))
                continue;
        }
        if (std::any_of(first, next, [](const Token& each) { return each.isWord(); }))
            sentences.emplace_back(first, next);
        first = next;
        stopped = false;
    }
    return sentences;
}

} // namespace ductus
