#include "tests/features/extraction.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

TEST(LayoutNgramsFamily, KeepsOuterSpaceAndMasksWords)
{
    expectAmounts(amountsIn(" Hi,\n\nBOB 12\n", "layout-ngrams", "max_n = 2"), {{"·A", 1},
                                                                                {"Aa", 1},
                                                                                {"a,", 1},
                                                                                {",¶", 1},
                                                                                {"¶¶", 1},
                                                                                {"¶A", 1},
                                                                                {"A·", 1},
                                                                                {"·0", 1},
                                                                                {"00", 1},
                                                                                {"0¶", 1}});
    expectAmounts(amountsIn("\tHi\n", "layout-ngrams", "min_n = 3\nmax_n = 3\nmask = false"),
                  {{"→Hi", 1}, {"Hi¶", 1}});
    expectAmounts(amountsIn("\tHi\n", "layout-ngrams", "trim = true"), {{"Aa", 1}});
    EXPECT_EQ(coveredIn("Dear all, hello", "a,", "layout-ngrams"), QStringList{"all,"});
}

TEST(MaskedNgramsFamily, KeepsAccentsPunctuationAndLengthsInAnyScript)
{
    expectAmounts(amountsIn("Più, 2", "masked-ngrams", "min_n = 3\nmax_n = 3"),
                  {{"**ù", 1}, {"*ù,", 1}, {"ù,·", 1}, {",·2", 1}});
    expectAmounts(amountsIn("да no 한글!", "masked-ngrams", "min_n = 3\nmax_n = 3"),
                  {{"**·", 2}, {"*·*", 2}, {"·**", 2}, {"**!", 1}});
    EXPECT_EQ(coveredIn("Dear all, hello", "**,", "masked-ngrams"), QStringList{"ll,"});
}

TEST(PunctuationFamily, CountsMarksRunsAndSpacing)
{
    expectAmounts(amountsIn("a, b ,c?!\n😀", "punctuation"), {{",", 2},
                                                              {"?", 1},
                                                              {"!", 1},
                                                              {"?!", 1},
                                                              {"😀", 1},
                                                              {"spacing: a,·", 1},
                                                              {"spacing: ·,a", 1},
                                                              {"spacing: a?¶", 1},
                                                              {"spacing: ¶😀¶", 1}});
}

TEST(BleachingFamily, RewritesWordsInEachView)
{
    const auto bleached = [](const QString& view) {
        const QStringList training{QString("Doritos ").repeated(100), QString("Fwd: ").repeated(99), "città!"};
        const Amounts amounts = amountsIn("Fwd: Doritos città! l'A380 :-) 😀😀😀 extraordinary", "bleaching",
                                          "min_n = 7\nmax_n = 7\nview = '" + view + "'", training);
        return amounts.size() == 1 ? amounts.begin()->first : QString();
    };
    EXPECT_EQ(bleached("frequency"), "frequency: 1 2 0 0 0 0 0");
    EXPECT_EQ(bleached("length"), "length: 4 7 6 6 3 3 13");
    EXPECT_EQ(bleached("punctuation"), "punctuation: W: W W! W'W :-) 😀😀😀 W");
    EXPECT_EQ(bleached("symbols"), "symbols: WP W WP WPW E JJJ W");
    EXPECT_EQ(bleached("shape"), "shape: ullx ull llx lxudd xx xx ll");
    EXPECT_EQ(bleached("vowels"), "vowels: ccco cvcvcvc cvccvo covooo ooo ooo vcccvvccvcvcc");
}

TEST(BleachingFamily, TakesAllViewsByDefault)
{
    expectAmounts(amountsIn("È", "bleaching"), {{"frequency: 0", 1},
                                                {"length: 1", 1},
                                                {"punctuation: W", 1},
                                                {"symbols: W", 1},
                                                {"shape: u", 1},
                                                {"vowels: v", 1}});
}

} // namespace
} // namespace ductus
