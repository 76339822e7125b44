#include "tests/features/extraction.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

TEST(LayoutFamily, MatchesAHandCount)
{
    // Lines of 9, 0 and 22 characters; 6 words of 23 letters in 3 sentences.
    const QString text = "Dear Bob,\n\n  it is OK. Remarkable";
    expectAmounts(amountsIn(text, "layout"), {{"length of the text", std::log2(1 + 33)},
                                              {"number of lines", 2},
                                              {"length of lines", std::log2(1 + 15.5)},
                                              {"empty lines", 1.0 / 3},
                                              {"indented lines", 0.5},
                                              {"length of words", 23.0 / 6},
                                              {"words of 1–3 letters", 4.0 / 6},
                                              {"words of 8+ letters", 1.0 / 6},
                                              {"capitalised words", 0.5},
                                              {"words in capitals", 1.0 / 6},
                                              {"length of sentences", std::log2(1 + 2)},
                                              {"sentences that begin in lower case", 1.0 / 3}});
    EXPECT_EQ(coveredIn(text, "words in capitals", "layout"), QStringList{"OK"});
}

TEST(ComplexityFamily, MatchesAHandCount)
{
    // 6 words of 22 letters in 2 sentences; "the" thrice; windows of 3 have 2, 3, 2 and 3 distinct words.
    expectAmounts(amountsIn("The cat, the dog. The giraffe!", "complexity", "window = 3"),
                  {{"type–token ratio", 10.0 / 12},
                   {"words used once", 0.75},
                   {"Yule's K", 1e4 * (12 - 6) / 36},
                   {"readability: ARI", -2.66},
                   {"readability: Gulpease", 152.33333},
                   {"readability: LIX", 19.66667}});
}

TEST(PerplexityFamily, MatchesAHandCalculation)
{
    // Of 4 training tokens 2 are "a", which is followed twice and once by "b"; "b" is never followed.
    const double prior = 10.0 / 65536;
    const double a = (2 + prior) / 14;
    const double bAfterA = (1 + 10 * (1 + prior) / 14) / 12;
    const double z = prior / 14;
    EXPECT_NEAR(amountsIn("a b z", "perplexity", {}, {"a b", "a c"})["perplexity of words"],
                -std::log2(a * bAfterA * z) / 3, 1e-5);
    EXPECT_NEAR(amountsIn("a", "perplexity", {}, {"a b", "a c"})["perplexity of characters"],
                -std::log2((2 + 10.0 / 256) / 16), 1e-5);
}

TEST(PerplexityFamily, MeasuresATrainingTextAsIfItWereHeldOut)
{
    const QString text = "the cat saw the zebra";
    const QStringList others{"the dog saw the cat", "a cat ran"};
    expectAmounts(amountsIn(text, "perplexity", {}, others + QStringList{text, text + '\n'}),
                  amountsIn(text, "perplexity", {}, others));
}

std::vector<double> sortedDistancesOf(const QString& text)
{
    // Only "a" and "x" are in two documents, so the clusters lie along those two axes.
    std::vector<double> distances;
    for (const auto& [name, distance] :
         amountsIn(text, "cluster-distances", "clusters = 2", {"a", "a", "x", "x !"}))
        distances.push_back(std::round(distance * 1000) / 1000);
    std::ranges::sort(distances);
    return distances;
}

TEST(ClusterDistancesFamily, AreOneLessTheCosine)
{
    EXPECT_EQ(sortedDistancesOf("a ?"), (std::vector{0.0, 1.0}));
    EXPECT_EQ(sortedDistancesOf("a x"), (std::vector{0.293, 0.293}));
    EXPECT_EQ(sortedDistancesOf(""), (std::vector{1.0, 1.0}));
}

TEST(ClusterDistancesFamily, LeaveATrainingTextOutOfItsOwnCluster)
{
    EXPECT_EQ(sortedDistancesOf("a"), (std::vector{1.0, 1.0}));
    EXPECT_EQ(sortedDistancesOf("x"), (std::vector{0.0, 1.0}));
}

} // namespace
} // namespace ductus
