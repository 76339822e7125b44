#include "core/base/numbers.h"
#include "core/base/random.h"
#include "core/text/emoji.h"
#include "core/text/ordering.h"
#include "core/text/tokens.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

QString splitUp(const QString& text)
{
    QStringList pieces;
    for (const Token& token : tokenise(text))
        pieces.append(token.in(text).toString());
    return pieces.join('|');
}

TEST(Tokens, RedactionsAreSingleTokens)
{
    EXPECT_EQ(splitUp("Hi<NAME/>'s <EMAIL/><NAME/>."), "Hi|<NAME/>|'|s|<EMAIL/>|<NAME/>|.");
    EXPECT_EQ(splitUp("call<PHONE/>"), "call|<PHONE/>");
    EXPECT_EQ(splitUp("<NAME> <b/> <NAME/"), "<|NAME|>|<|b|/|>|<|NAME|/");
}

TEST(Tokens, ApostrophesAndStopsPartWords)
{
    EXPECT_EQ(splitUp("l'altro un’ora po' fine.Poi?!"), "l|'|altro|un|’|ora|po|'|fine|.|Poi|?|!");
}

TEST(Tokens, AnyWhiteSpaceSeparatesAndIsNoToken)
{
    EXPECT_EQ(splitUp(" a\tb\nc\u00a0d\u200be\u3000"), "a|b|c|d|e");
    EXPECT_THAT(tokenise(u""), testing::IsEmpty());
}

TEST(Tokens, AccentsMarksAndSoftHyphensStayInTheirWord)
{
    EXPECT_EQ(splitUp("perché हिन्दी pa\u00adrola mp3"), "perché|हिन्दी|pa\u00adrola|mp3");
}

TEST(Tokens, ScriptsWithoutSpacesAreSplitIntoWords)
{
    EXPECT_EQ(splitUp("我喜欢北京"), "我|喜欢|北京");
}

TEST(Tokens, AnEmojiSequenceIsOneToken)
{
    for (const QString emoji : {"😀", "👍🏽", "👩\u200d💻", "🇮🇹", "❤\ufe0f"}) {
        EXPECT_EQ(splitUp("a" + emoji + emoji + "b"), "a|" + emoji + '|' + emoji + "|b");
        EXPECT_EQ(tokenise(emoji).at(0).kind, TokenKind::Emoji);
    }
}

TEST(Tokens, HaveKindsAndUtf16Offsets)
{
    using enum TokenKind;
    std::vector<std::tuple<int, int, TokenKind, bool>> found;
    for (const Token& token : tokenise(u"😀 è 42, <NAME/>"))
        found.emplace_back(token.begin, token.end, token.kind, token.isWord());
    EXPECT_EQ(found, (decltype(found){{0, 2, Emoji, false},
                                      {3, 4, Word, true},
                                      {5, 7, Number, true},
                                      {7, 8, Punctuation, false},
                                      {9, 16, Redaction, true}}));
}

TEST(Tokens, CoverEveryVisibleCharacterOnceInAnyMixture)
{
    const QStringList pieces{"a",  "È", "7",  " ",  "\n", "'", "<", "<NAME/>",
                             "😀", "🇮", "🏽", "北", "ก",  "𝒜", "…"};
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        QString text;
        for (int count = 0; count < 12; ++count)
            text += pieces[random.below(sizeOf(pieces))];
        ASSERT_EQ(splitUp(text).remove('|'), QString(text).remove(' ').remove('\n'));
    }
}

TEST(Emoji, AreNamedForFormatsThatCannotDrawThem)
{
    EXPECT_EQ(withEmojiNamed("sì 😀! #1"), "sì [grinning face]! #1");
    EXPECT_EQ(withEmojiNamed("😀😀😀"), "[grinning face ×3]");
}

TEST(Ordering, PutsNumbersAndAccentsWherePeopleExpectThem)
{
    EXPECT_EQ(naturallySorted({"z", "a10", "É", "B", "a2"}).join(' '), "a2 a10 B É z");
}

TEST(Tokens, MillionsOfEmojiInOneTextAreAllFound)
{
    // Enough that work in proportion to the rest of the text, for each of them, would never finish.
    EXPECT_EQ(tokenise(QString("😀 ").repeated(4'000'000)).size(), 4'000'000U);
}

} // namespace
} // namespace ductus
