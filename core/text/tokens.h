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

/// A stored model knows its features by the rules that its text was read with, so it must go on using those.
enum class TextRules : std::uint8_t {
    OfFormat1, ///< No <ADDRESS/>; invisible characters are part of a word; only . ! ? … end a sentence.
    Current,
};

/// Splits text into runs of letters and digits, single other graphemes, and the redaction tags <NAME/>,
/// <EMAIL/>, <PHONE/> and <ADDRESS/>. Unlike Unicode's default word rules it parts "l'altro" and "fine.Poi",
/// which are two words each to a reader of Italian. Scripts written without spaces are split by ICU's
/// dictionaries.
std::vector<Token> tokenise(QStringView text, TextRules rules = TextRules::Current);

/// Whether a character shows nothing, as a soft hyphen or a mark of direction does.
bool isInvisible(char32_t code);

/// The token as searches and word lists compare it: a word without invisible characters and, if asked, in one
/// letter case.
QString comparableToken(QStringView token, bool foldingCase);

/// The code point at `offset`, which is moved past it.
inline char32_t nextCodePoint(QStringView text, int& offset)
{
    const QChar first = text[offset++];
    if (first.isHighSurrogate() && offset < text.size() && text[offset].isLowSurrogate())
        return QChar::surrogateToUcs4(first, text[offset++]);
    return first.unicode();
}

} // namespace ductus
