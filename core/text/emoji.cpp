#include "core/text/emoji.h"

#include "core/base/numbers.h"
#include "core/text/tokens.h"

#include <unicode/uchar.h>

#include <array>

namespace ductus {

namespace {

/// Every part counts, or all flags and all skin tones would share a name.
QString emojiName(QStringView emoji)
{
    constexpr char32_t regionalA = 0x1f1e6;
    QStringList parts;
    QString country;
    for (const char32_t code : emoji.toUcs4()) {
        if (code >= regionalA && code < regionalA + 26) {
            country += QChar(int('A' + code - regionalA));
        } else if (code != 0x200d && code != 0xfe0f) {
            std::array<char, 128> name{};
            UErrorCode status = U_ZERO_ERROR;
            u_charName(UChar32(code), U_EXTENDED_CHAR_NAME, name.data(), sizeOf(name), &status);
            parts.append(QString(name.data()).toLower().replace("emoji modifier fitzpatrick", "skin"));
        }
    }
    return country.isEmpty() ? parts.join(" + ") : "flag " + country;
}

} // namespace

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
        named += text.mid(copied, token.begin - copied) + '[' + emojiName(token.in(text)) +
                 (repeats > 1 ? " ×" + QString::number(repeats) : QString()) + ']';
        copied = end;
    }
    return named + text.mid(copied);
}

} // namespace ductus
