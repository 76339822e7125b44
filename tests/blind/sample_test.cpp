#include "core/analysis/blind/blind_material.h"
#include "core/corpus/verification_problems.h"
#include "tests/blind/readings.h"
#include "tests/support/corpora.h"
#include "tests/support/editing.h"
#include "tests/support/matchers.h"
#include "tests/support/open_tasks.h"

namespace ductus {
namespace {

std::vector<int> classSizesIn(const Corpus& corpus, const BlindSample& sample)
{
    std::vector<int> sizes;
    for (const Selection& documents : corpus.classes().split(sample.selection()))
        sizes.push_back(sizeOf(documents));
    return sizes;
}

std::vector<int> sizesDrawnFrom(const std::vector<std::pair<char, int>>& classes, int size)
{
    const Staged staged({{"test", repeated(classes), repeated(classes), "AB"}});
    return classSizesIn(staged.corpus, drawBlindSample(staged.corpus, {"test", size}));
}

TEST(BlindSampling, TakesWholeRoundsWhileMostClassesLast)
{
    EXPECT_THAT(sizesDrawnFrom({{'A', 90}, {'B', 30}}, 41), testing::ElementsAre(20, 20));
    EXPECT_THAT(sizesDrawnFrom({{'A', 90}, {'B', 7}}, 40), testing::ElementsAre(7, 7));
    EXPECT_THAT(sizesDrawnFrom({{'A', 90}, {'B', 30}, {'C', 2}}, 20), testing::ElementsAre(9, 9, 2));
    EXPECT_THAT(sizesDrawnFrom({{'A', 5}, {'B', 5}, {'C', 5}, {'D', 5}}, 3),
                testing::UnorderedElementsAre(1, 1, 1, 0));
}

TEST(BlindSampling, FollowsItsSeedAndHidesTheClassesInItsOrder)
{
    const QString truth = repeated({{'F', 60}, {'M', 60}});
    const Corpus corpus = Staged({{"test", truth, truth}}).corpus;
    const BlindSample sample = drawBlindSample(corpus, {"test", 60, 5});
    EXPECT_EQ(drawBlindSample(corpus, {"test", 60, 5}).documents, sample.documents);
    EXPECT_NE(drawBlindSample(corpus, {"test", 60, 6}).selection(), sample.selection());
    EXPECT_EQ(without(sample.selection(), corpus.task("test").test()), Selection());
    // Sorted, the class would change once; in rounds, 59 times. By chance it is 30 ± 4.
    int changes = 0;
    for (int place = 1; place < 60; ++place)
        changes += int(corpus.classes().codes[sample.documents[place]] !=
                       corpus.classes().codes[sample.documents[place - 1]]);
    EXPECT_NEAR(changes, 30, 12);
}

TEST(BlindSampling, SpreadsOverGroupsAndTakesNoTextTwice)
{
    const QString truth = repeated({{'F', 20}, {'M', 20}});
    Corpus corpus = Staged({{"test", truth, truth}}).corpus;
    corpus.groups.numbers = corpus.groups.originals = indices(corpus.size());
    std::fill_n(corpus.groups.numbers.begin(), 17, 0);
    std::fill_n(corpus.groups.originals.begin() + 20, 17, 20);
    EXPECT_THAT(drawBlindSample(corpus, {"test", 8}).selection(),
                testing::ElementsAre(testing::Lt(17), 17, 18, 19, testing::Lt(37), 37, 38, 39));
}

TEST(BlindSampling, RefusesATaskWithoutGoldOrWithOneClass)
{
    EXPECT_TRUE(failsWith("no label", [] {
        drawBlindSample(Staged({{"test", "FM?", "FMM"}}).corpus, {"test"});
    }));
    EXPECT_TRUE(failsWith("two classes", [] {
        drawBlindSample(Staged({{"test", "FFF", "FMM"}}).corpus, {"test"});
    }));
}

TEST(BlindSampling, InCrossValidationNoExampleIsOfTheSampleOrItsGroups)
{
    const TempFolder folder;
    Corpus corpus = *corpusAt(writeLetters(folder));
    corpus.groups.numbers = indices(corpus.size());
    for (int& group : corpus.groups.numbers)
        group -= group % 2;
    const BlindSample sample = drawBlindSample(corpus, {"cv", 6});
    EXPECT_EQ(sample.examples.size(), 6);
    EXPECT_EQ(corpus.groups.relativesOf(sample.examples, sample.selection()), Selection());
}

TEST(BlindSampling, PoolsOutsidersAndNeverOffersTheirNames)
{
    const TempFolder folder;
    writeOpenMailbox(folder);
    const CorpusPtr corpus = corpusAt(folder.path("mail"));
    const BlindSample open = drawBlindSample(*corpus, {"MailTest+", 10});
    EXPECT_THAT(open.classes, testing::ElementsAre("anna", "boris", "chloe", "dmitri", outsiderClass));
    EXPECT_EQ(open.documents.size(), 10);
    const BlindSample verified = drawBlindSample(*corpus, {"Verify1Test+"});
    EXPECT_THAT(verified.classes, testing::ElementsAre("vera", outsiderClass));
    EXPECT_EQ(verified.documents.size(), 6);
    EXPECT_THAT(corpus->classes().valuesIn(verified.examples), testing::ElementsAre("vera"));
}

TEST(BlindSampling, AProblemComesWithItsOwnKnownTextsMaskedAndCut)
{
    const TempFolder folder;
    for (const QByteArray name : {"EN001", "EN002"}) {
        folder.write(name + "/known01.txt", "known of " + name);
        folder.write(name + "/unknown.txt",
                     name + " write to ada@example.org" + QByteArray(' ' + name).repeated(4000));
    }
    folder.write("truth.txt", "EN001 Y\nEN002 N\n");
    Study study{corpusAt(folder.path())};
    const BlindDesign design{study.corpus->tasks[0].name};
    const BlindMaterial material = blindMaterial(*study.corpus, drawBlindSample(*study.corpus, design), Job());
    ASSERT_EQ(material.items.size(), 2);
    for (const BlindMaterial::Item& item : material.items) {
        EXPECT_EQ(item.known, QString("known of " + item.text.left(5)));
        EXPECT_THAT(item.text.left(40), mentions("write to <EMAIL/>"));
        EXPECT_EQ(item.text.sliced(longestBlindText), " […]");
    }
    addReading(study, design, "Ada", [](int) { return knownAuthorClass; });
    EXPECT_EQ(scoresOfSample(study, design).systems.at(0).accuracy.value, 0.5);
    EXPECT_THAT(cautionKindsOf(study, design), testing::Contains("cut-short"));
}

} // namespace
} // namespace ductus
