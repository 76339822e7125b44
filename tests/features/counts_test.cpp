#include "core/features/counts.h"
#include "core/features/key_counts.h"
#include "core/features/tally.h"
#include "tests/features/extraction.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

#include <map>

namespace ductus {
namespace {

TEST(Counts, AreThoseOfAPlainMapWhileTheTablesGrow)
{
    Random random(5);
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents) {
        document.text.clear();
        for (int length = random.below(4) * random.below(1500); length > 0; --length)
            document.text += QChar('a' + random.below(12));
    }
    const Corpus corpus = genreCorpus(documents);
    const FamilyChoice choice = FamilyChoice::withDefaults(familyNamed("char-ngrams"));
    const auto counts = countFeatures(corpus, corpus.all(), {choice}, Job(4))[0].counts;

    std::map<FeatureKey, int> all;
    for (const int document : corpus.all()) {
        const QString text = corpus.text(document);
        std::map<FeatureKey, float> expected;
        for (int length = 3; length <= 5; ++length) {
            for (int begin = 0; begin + length <= text.size(); ++begin)
                ++expected[keyOf(QStringView(text).sliced(begin, length))];
        }
        std::map<FeatureKey, float> found;
        for (const Entry& entry : counts->rows[document]) {
            found[counts->keys[entry.column]] = entry.value;
            ++all[counts->keys[entry.column]];
        }
        ASSERT_TRUE(found == expected) << document;
    }
    EXPECT_EQ(counts->keys.size(), all.size());
}

TEST(KeyCounts, AreFoundAgainOnceSaved)
{
    for (const int size : {0, 1, 5000}) {
        KeyCounts counts;
        for (int number = 0; number < size; ++number)
            counts.add(number % 2 == 0 ? scramble(number) : ~FeatureKey(number), number + 1);
        NamedBlobs blobs;
        counts.save("some", blobs, Job());
        const SavedKeyCounts saved("some", blobs);
        for (int number = 0; number < size; ++number)
            ASSERT_EQ(saved.of(number % 2 == 0 ? scramble(number) : ~FeatureKey(number)), number + 1);
        EXPECT_EQ(saved.of(scramble(1)), 0);
    }
}

TEST(Tally, KeepsItsCountsAsItGrowsThroughALongText)
{
    constexpr int distinct = 200'000;
    QString text;
    for (int word = 0; word < 2 * distinct; ++word)
        text += 'w' + QString::number(word % distinct) + ' ';
    Tally tally;
    tally.count(*extractorOf("word-ngrams", "max_n = 1", {}), Passage(text));
    EXPECT_EQ(std::ranges::count(tally.features(), 2, &Tally::Feature::occurrences), distinct);
    EXPECT_EQ(tally.positionOf(tally.occurrences()[distinct + 7].key), 7);
}

} // namespace
} // namespace ductus
