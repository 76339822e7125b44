#include "core/base/random.h"
#include "core/base/sorting.h"
#include "core/corpus/search.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

#include <thread>

namespace ductus {
namespace {

TEST(SortInParts, AgreesWithAStableSort)
{
    const auto byFirst = [](const auto& a, const auto& b) { return a.first < b.first; };
    for (const int count : {0, 1, 32'768, 32'769, 100'000}) {
        Random random(defaultSeed, count);
        std::vector<std::pair<int, int>> items(count);
        for (int position = 0; position < count; ++position)
            items[position] = {random.below(50), position};
        auto expected = items;
        std::ranges::stable_sort(expected, byFirst);
        sortInParts(items, Job(3), byFirst);
        EXPECT_TRUE(items == expected) << count;
    }
}

TEST(ParallelLoops, TellTheFailureOfTheLowestIndexThoughItComesLast)
{
    std::atomic<bool> secondHasFailed = false;
    const auto fail = [&](int index) {
        while (index == 0 && !secondHasFailed)
            std::this_thread::yield();
        std::this_thread::sleep_for(std::chrono::milliseconds(index == 0 ? 20 : 0));
        secondHasFailed = true;
        throw Error(QString("item %1").arg(index));
    };
    EXPECT_TRUE(failsWith("item 0", [&] { Job(2).forEach(2, fail); }));
}

class ManyDocuments : public testing::Test {
protected:
    static Corpus everyThirdHasTheWord()
    {
        std::vector<Document> documents(9000);
        for (int number = 0; number < sizeOf(documents); ++number)
            documents[number] = {
                QString::number(number), number % 3 == 0 ? "la la la b" : "b la", {{"file", "a"}}};
        return buildCorpus(documents, "label", Job());
    }

    const Corpus corpus = everyThirdHasTheWord();
    const Selection everyThird = where(corpus.all(), [](int document) { return document % 3 == 0; });
};

TEST_F(ManyDocuments, PhrasesAreFoundInOrderAndWithoutOverlapAtAnyThreadCount)
{
    for (const int threads : {1, 4}) {
        const std::vector<Hit> hits = search(corpus, corpus.all(), {"la la"}, Job(threads));
        EXPECT_EQ(hits.size(), 3000);
        EXPECT_EQ(documentsOf(hits), everyThird);
        EXPECT_EQ(documentsMatching(corpus, corpus.all(), {"la b"}, Job(threads)), everyThird);
        EXPECT_EQ(documentsMatching(corpus, corpus.all(), {"la ", Pattern::Regex}, Job(threads)), everyThird);
    }
}

TEST_F(ManyDocuments, ARegexHandsOverBeginningsOfItsResult)
{
    std::vector<Selection> handed;
    const std::vector<Hit> hits =
        search(corpus, corpus.all(), {"^la", Pattern::Regex}, Job(4),
               [&](const std::vector<Hit>& first) { handed.push_back(documentsOf(first)); });
    EXPECT_EQ(documentsOf(hits), everyThird);
    ASSERT_GT(handed.size(), 2);
    EXPECT_LT(handed[0].size(), 100);
    for (const Selection& first : handed)
        EXPECT_EQ(first, firstOf(everyThird, sizeOf(first)));
}

} // namespace
} // namespace ductus
