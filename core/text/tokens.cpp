#include "core/text/tokens.h"

#include "core/base/numbers.h"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>

#include <memory>

namespace ductus {
namespace {

enum class CharClass : std::uint8_t { Space, Letter, Digit, Mark, Unspaced, Other };

CharClass classBeyondAscii(char32_t code)
{
    const auto point = UChar32(code);
    const auto category = U_GET_GC_MASK(point);
    if ((category & U_GC_L_MASK) != 0) {
        const int breaking = u_getIntPropertyValue(point, UCHAR_LINE_BREAK);
        const bool unspaced = breaking == U_LB_IDEOGRAPHIC || breaking == U_LB_COMPLEX_CONTEXT ||
                              breaking == U_LB_CONDITIONAL_JAPANESE_STARTER;
        return unspaced ? CharClass::Unspaced : CharClass::Letter;
    }
    if ((category & U_GC_ND_MASK) != 0)
        return CharClass::Digit;
    constexpr char32_t zeroWidthSpace = 0x200b;
    if (u_isUWhiteSpace(point) != 0 || code == zeroWidthSpace)
        return CharClass::Space;
    // Marks, joiners and soft hyphens belong to the word that they are in.
    return (category & (U_GC_M_MASK | U_GC_CF_MASK)) != 0 ? CharClass::Mark : CharClass::Other;
}

inline CharClass classOf(char32_t code)
{
    if ((code | 0x20U) - 'a' < 26 || code == '_')
        return CharClass::Letter;
    if (code <= ' ')
        return CharClass::Space;
    if (code >= 0x80)
        return classBeyondAscii(code);
    return code - '0' < 10 ? CharClass::Digit : CharClass::Other;
}

using BreakFactory = icu::BreakIterator* (*)(const icu::Locale&, UErrorCode&);

/// The first boundary after the start of `text`, or with `all` every one.
template <BreakFactory create>
std::vector<int> boundariesIn(QStringView text, bool all)
{
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::BreakIterator> breaks(create(icu::Locale::getRoot(), status));
    // Given a UnicodeString, ICU would copy all of `text` to find one boundary.
    const icu::LocalUTextPointer view(utext_openUChars(nullptr, text.utf16(), text.size(), &status));
    breaks->setText(view.getAlias(), status);
    std::vector<int> boundaries{breaks->next()};
    while (all && boundaries.back() < text.size())
        boundaries.push_back(breaks->next());
    return boundaries;
}

int redactionLength(QStringView rest, TextRules rules)
{
    if (const QStringView tag = u"<ADDRESS/>"; rules != TextRules::OfFormat1 && rest.startsWith(tag))
        return sizeOf(tag);
    for (const QStringView tag :
         {QStringView(u"<NAME/>"), QStringView(u"<EMAIL/>"), QStringView(u"<PHONE/>")}) {
        if (rest.startsWith(tag))
            return sizeOf(tag);
    }
    return 0;
}

Token symbolAt(QStringView text, int begin, TextRules rules)
{
    const QStringView rest = text.sliced(begin);
    if (const int length = rest[0] == '<' ? redactionLength(rest, rules) : 0; length > 0)
        return {{begin, begin + length}, TokenKind::Redaction};

    constexpr char16_t firstCombiningMark = 0x300;
    const bool standsAlone =
        !rest[0].isSurrogate() && (rest.size() == 1 || rest[1] < QChar(firstCombiningMark));
    const int length =
        standsAlone ? 1 : boundariesIn<icu::BreakIterator::createCharacterInstance>(rest, false)[0];
    int offset = 0;
    const auto point = UChar32(nextCodePoint(rest, offset));
    const bool emoji = point > 0xff && u_hasBinaryProperty(point, UCHAR_EMOJI) != 0;
    return {{begin, begin + length}, emoji ? TokenKind::Emoji : TokenKind::Punctuation};
}

/// Adds the words of the run of letters and digits at `begin`.
void addWords(QStringView text, int begin, std::vector<Token>& tokens)
{
    bool hasLetter = false;
    bool unspaced = false;
    int end = begin;
    for (int next = begin; next < text.size(); end = next) {
        const CharClass kind = classOf(nextCodePoint(text, next));
        if (kind == CharClass::Space || kind == CharClass::Other)
            break;
        hasLetter |= kind == CharClass::Letter;
        unspaced |= kind == CharClass::Unspaced;
    }
    if (!unspaced) {
        tokens.push_back({{begin, end}, hasLetter ? TokenKind::Word : TokenKind::Number});
        return;
    }
    int wordBegin = begin;
    for (const int boundary :
         boundariesIn<icu::BreakIterator::createWordInstance>(Span{begin, end}.in(text), true)) {
        tokens.push_back({{wordBegin, begin + boundary}, TokenKind::Word});
        wordBegin = begin + boundary;
    }
}

} // namespace

std::vector<Token> tokenise(QStringView text, TextRules rules)
{
    std::vector<Token> tokens;
    tokens.reserve(text.size() / 4 + 1);
    for (int offset = 0; offset < text.size();) {
        const int begin = offset;
        const CharClass kind = classOf(nextCodePoint(text, offset));
        if (kind == CharClass::Space || kind == CharClass::Mark)
            continue;
        if (kind == CharClass::Other)
            tokens.push_back(symbolAt(text, begin, rules));
        else
            addWords(text, begin, tokens);
        offset = tokens.back().end;
    }
    return tokens;
}

bool isInvisible(char32_t code)
{
    constexpr char32_t softHyphen = 0xad;
    return code >= softHyphen && u_hasBinaryProperty(UChar32(code), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

QString comparableToken(QStringView token, bool foldingCase)
{
    QString comparable;
    // In an emoji, the same characters choose the picture.
    bool isSymbol = false;
    for (int offset = 0; offset < token.size();) {
        const char32_t code = nextCodePoint(token, offset);
        if (comparable.isEmpty())
            isSymbol = classOf(code) == CharClass::Other && code != '*' && code != '?';
        // Folding leaves the Turkish İ as it is, and lowering the final sigma.
        const auto kept =
            foldingCase ? char32_t(u_tolower(u_foldCase(UChar32(code), U_FOLD_CASE_DEFAULT))) : code;
        if (isSymbol || comparable.isEmpty() || !isInvisible(code))
            comparable += QStringView(QChar::fromUcs4(kept));
    }
    return comparable;
}

} // namespace ductus
