#include "core/text/emoji.h"

#include "core/base/numbers.h"
#include "core/text/tokens.h"

#include <unicode/uchar.h>

#include <array>

namespace ductus {

QString withEmojiNamed(const QString& text)
{
    QString named;
    int copied = 0;
    const std::vector<Token> tokens = tokenise(text);
    for (auto next = tokens.begin(); next != tokens.end();) {
        const Token token = *next++;
        if (token.kind != TokenKind::Emoji)
            continue;
        int end = token.end;
        for (; next != tokens.end() && next->begin == end && next->in(text) == token.in(text); ++next)
            end = next->end;
        const int repeats = (end - token.begin) / token.length();
        int offset = token.begin;
        std::array<char, 128> name{};
        UErrorCode status = U_ZERO_ERROR;
        u_charName(UChar32(nextCodePoint(text, offset)), U_EXTENDED_CHAR_NAME, name.data(), sizeOf(name),
                   &status);
        named += text.mid(copied, token.begin - copied) + '[' + QString(name.data()).toLower() +
                 (repeats > 1 ? " ×" + QString::number(repeats) : QString()) + ']';
        copied = end;
    }
    return named + text.mid(copied);
}

} // namespace ductus
