#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace ductus {

/// A range [begin, end) of UTF-16 offsets into a stored text.
struct Span {
    int begin = 0;
    int end = 0;

    int length() const { return end - begin; }
    QStringView in(QStringView text) const { return text.sliced(begin, length()); }
    bool operator==(const Span&) const = default;
};

enum class TokenKind : std::uint8_t { Word, Number, Punctuation, Emoji, Redaction };

struct Token : Span {
    TokenKind kind = TokenKind::Word;

    /// Whether it counts towards a document's length in words.
    bool isWord() const { return kind != TokenKind::Punctuation && kind != TokenKind::Emoji; }
};

/// Splits text into runs of letters and digits, single other graphemes, and the redaction tags <NAME/>,
/// <EMAIL/> and <PHONE/>. Unlike Unicode's default word rules it parts "l'altro" and "fine.Poi", which are two
/// words each to a reader of Italian. Scripts written without spaces are split by ICU's dictionaries.
std::vector<Token> tokenise(QStringView text);

/// The code point at `offset`, which is moved past it.
inline char32_t nextCodePoint(QStringView text, int& offset)
{
    const QChar first = text[offset++];
    if (first.isHighSurrogate() && offset < text.size() && text[offset].isLowSurrogate())
        return QChar::surrogateToUcs4(first, text[offset++]);
    return first.unicode();
}

} // namespace ductus
