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
    for (const Token& token : tokenise(text)) {
        if (token.kind != TokenKind::Emoji)
            continue;
        int offset = token.begin;
        std::array<char, 128> name{};
        UErrorCode status = U_ZERO_ERROR;
        u_charName(UChar32(nextCodePoint(text, offset)), U_EXTENDED_CHAR_NAME, name.data(), sizeOf(name),
                   &status);
        named += text.mid(copied, token.begin - copied) + '[' + QString(name.data()).toLower() + ']';
        copied = token.end;
    }
    return named + text.mid(copied);
}

} // namespace ductus
