#include "core/text/layout.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

QString partOf(const QString& text, Span (*find)(const QString&))
{
    return find(text).in(text).toString();
}

TEST(Layout, ColumnsNeedThreeAlignedLines)
{
    EXPECT_TRUE(hasColumns("gas    12\noil\t7\ncoal     3"));
    EXPECT_FALSE(hasColumns("gas    12\noil    7"));
    EXPECT_FALSE(hasColumns("    one\n    two\n    three"));
    EXPECT_FALSE(hasColumns("One.    Two\nThree?    Four\nFive!    Six"));
}

TEST(Layout, QuotesAreMarkedLinesAndAllAfterAnAnnouncement)
{
    EXPECT_EQ(quotedParts("a > b\n> old\nnew"), std::vector<Span>({{6, 11}}));
    EXPECT_EQ(quotedParts("Yes\n--Original Message\nold"), std::vector<Span>({{4, 26}}));
    EXPECT_EQ(quotedParts("Sì\nIl 3 maggio Ada ha scritto:\nciao"), std::vector<Span>({{3, 35}}));
}

TEST(Layout, FirstAndLastLinesSkipBlanks)
{
    const QString text = "\n  one two \nthree\n four \n\n";
    EXPECT_EQ(partOf(text, firstLine), "one two");
    EXPECT_EQ(partOf(text, lastLine), "four");
    EXPECT_EQ(partOf(" \n ", firstLine), "");
    EXPECT_EQ(partOf("", lastLine), "");
}

TEST(Layout, ASignatureIsShortLinesSetOffAtTheEndOfTheAuthorsOwnPart)
{
    EXPECT_EQ(partOf("See below.\n\nThanks,\nAnn\n", signatureBlock), "Thanks,\nAnn");
    EXPECT_EQ(partOf("See below.\n\nAnn\n> old\n>\n> Bob", signatureBlock), "Ann");
    EXPECT_EQ(partOf("See below.\nAnn", signatureBlock), "");
    EXPECT_EQ(partOf("See below.\n\nAny news?", signatureBlock), "");
    EXPECT_EQ(partOf("Hi\n\nthis line has just too many words", signatureBlock), "");
    EXPECT_EQ(partOf("> all\n\n> quoted", signatureBlock), "");
}

TEST(Layout, WordsAreNotPunctuationOrEmoji)
{
    EXPECT_EQ(wordCount(u"l'altro, <NAME/> 12 😀!"), 4);
}

} // namespace
} // namespace ductus
