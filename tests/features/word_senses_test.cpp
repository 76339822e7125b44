#include "core/text/wordnet.h"
#include "tests/features/extraction.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace ductus {
namespace {

class InstalledWordNet : public testing::Test {
protected:
    void SetUp() override
    {
        if (!hasWordNet())
            GTEST_SKIP() << "It needs wordnet-base.";
    }
};

// From NLTK 3.8 on WordNet 3.0: len(set(synsets(word))), and min_depth() of the first synset. NLTK takes "boss"
// for a plural too, so its count is from the `wn` program.
TEST_F(InstalledWordNet, AgreesWithNltk)
{
    const std::vector<std::tuple<const char*, int, WordNet::Part, int>> words{
        {"dog", 8, WordNet::Noun, 8},       {"dogs", 8, WordNet::Noun, 8},
        {"geese", 3, WordNet::Noun, 13},    {"entity", 1, WordNet::Noun, 0},
        {"bank", 18, WordNet::Noun, 5},     {"churches", 5, WordNet::Noun, 7},
        {"paris", 4, WordNet::Noun, 10},    {"boss", 7, WordNet::Noun, 7},
        {"run", 57, WordNet::Verb, 2},      {"walked", 10, WordNet::Verb, 1},
        {"whispered", 2, WordNet::Verb, 4}, {"happier", 4, WordNet::Adjective, 0},
        {"quickly", 3, WordNet::Adverb, 0}};
    for (const auto& [word, count, part, depth] : words) {
        const WordNet::Senses senses = WordNet::installed().sensesOf(word);
        EXPECT_EQ(std::tuple(senses.count, senses.part, senses.depth), std::tuple(count, part, depth)) << word;
    }
    EXPECT_EQ(WordNet::installed().sensesOf("minke").count, 0);
}

TEST_F(InstalledWordNet, CountsContentWordsByTheirSensesAndDepth)
{
    const QString text = "The Dogs won’t run in a bank, I whispered; minke @dog www.dog.org 12";
    expectAmounts(amountsIn(text, "word-senses", "language = 'en'"), {{"word with 5–8 senses", 1},
                                                                      {"word with 33 or more senses", 1},
                                                                      {"word with 17–32 senses", 1},
                                                                      {"word with 2 senses", 1},
                                                                      {"word that WordNet lacks", 1},
                                                                      {"noun at depth 8", 1},
                                                                      {"noun at depth 5", 1},
                                                                      {"verb at depth 2", 1},
                                                                      {"verb at depth 4", 1}});
    EXPECT_EQ(coveredIn(text, "noun at depth 8", "word-senses", "language = 'en'"), QStringList{"Dogs"});
    expectAmounts(amountsIn("entity geese", "word-senses", "view = 'polysemy'"),
                  {{"word with 1 sense", 1}, {"word with 3–4 senses", 1}});
    expectAmounts(amountsIn("entity geese quickly", "word-senses", "view = 'specificity'"),
                  {{"noun at depth 0", 1}, {"noun at depth 13", 1}});
}

/// An invented database. A pup is a dog, and also a pet, which is nearer to the root.
void writeTinyWordNet(const TempFolder& folder)
{
    folder.write("data.noun", "  1 A licence\n"
                              "1 03 n 01 thing 0 000 | root\n"
                              "2 03 n 01 pet 0 001 @ 1 n 0000 | a\n"
                              "3 03 n 01 dog 0 001 @ 2 n 0000 | b\n"
                              "4 03 n 01 pup 0 002 @ 3 n 0000 @i 2 n 0000 | c\r\n");
    folder.write("index.noun", "pup n 2 1 @ 2 0 4 1  \n");
    folder.write("data.verb", "7 29 v 01 pup 0 000 | d\n");
    folder.write("index.verb", "pup v 1 0 1 0 7\n");
    for (const char* name : {"index.adj", "index.adv", "noun.exc", "adj.exc", "adv.exc"})
        folder.write(name, "\n");
    folder.write("verb.exc", "pupped pup\n");
    folder.write("cntlist.rev", "pup%1:05:00:: 1 3\n");
}

TEST(WordNetFiles, GiveTheShortestWayUpAndTheCommonestPart)
{
    const TempFolder folder;
    writeTinyWordNet(folder);
    const WordNet::Senses pups = WordNet(folder.path()).sensesOf("pups");
    EXPECT_EQ(std::tuple(pups.count, pups.part, pups.depth), std::tuple(3, WordNet::Noun, 2));
    EXPECT_EQ(WordNet(folder.path()).sensesOf("pupped").count, 1);
    folder.write("cntlist.rev", "pup%1:05:00:: 1 3\npup%2:29:00:: 1 4\n");
    EXPECT_EQ(WordNet(folder.path()).sensesOf("pups").part, WordNet::Verb);
}

TEST(WordNetFiles, AreRefusedByFileAndLineIfDamaged)
{
    const std::vector<std::tuple<const char*, const char*, const char*, int>> damages{
        {"index.noun", "\npup n 2 1 @ 2 0 4\n", "index.noun", 2},
        {"index.noun", "pup n 1 0 1 0 99\n", "index.noun", 1},
        {"index.noun", "", "index.noun", 0},
        {"data.noun", "4 03 n 01 pup 0 001 @ 4 n 0000 | its own hypernym\n", "index.noun", 1},
        {"data.verb", "7 29 v ff pup\n", "data.verb", 1},
        {"data.verb", "7 29 v 01 pup 0 000 | cut sh", "data.verb", 0},
        {"cntlist.rev", "pup% 1 3\n", "cntlist.rev", 1}};
    for (const auto& [file, bytes, blamed, line] : damages) {
        const TempFolder folder;
        writeTinyWordNet(folder);
        folder.write(file, bytes);
        EXPECT_TRUE(failsAt({folder.path(blamed), line}, "wordnet-base", [&] {
            const WordNet damaged(folder.path());
        })) << bytes;
    }
}

} // namespace
} // namespace ductus
