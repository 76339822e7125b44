#include "core/analysis/errors/cautions.h"
#include "core/analysis/words/key_words.h"
#include "core/base/random.h"
#include "core/experiment/runner.h"
#include "core/formats/readers/read_corpus.h"
#include "core/metrics/ranking_curves.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

/// Invented words. Those of one `voice` come from a stock of their own.
QByteArray wordsInVoice(Random& random, int voice, int count = 30)
{
    QByteArray text;
    for (int word = 0; word < count; ++word) {
        const int number = random.below(2) == 0 ? random.below(300) : 1000 + 12 * voice + random.below(12);
        for (int rest = number * 7919 + 4001; rest > 0; rest /= 26)
            text += char('a' + rest % 26);
        text += ' ';
    }
    return text;
}

/// Sixty sources with a random label each, and four rows from each.
QByteArray tableWithoutSignal(const QByteArray& headings,
                              const std::function<QByteArray(Random&, int, int)>& cells)
{
    Random random(7);
    QByteArray table = "label," + headings + '\n';
    for (int source = 0; source < 60; ++source) {
        const QByteArray label = random.below(2) == 0 ? "a," : "b,";
        for (int row = 0; row < 4; ++row)
            table += label + cells(random, source, row) + '\n';
    }
    return table;
}

Results ngramResults(const Corpus& corpus)
{
    const Runs runs = runRecipe(corpus, builtInRecipe("ngram-svm"), corpus.tasks, {}, Job());
    return evaluateSystem(corpus, runs, runs.at(0)->system);
}

QStringList cautionNames(const Corpus& corpus, const Result& result)
{
    QStringList names;
    for (const Caution& caution : cautionsOf(corpus, result))
        names.append(caution.name());
    return names;
}

/// No task learns the random labels, although without groups the last one would.
void expectNoLeakIn(const QString& name, const QByteArray& bytes)
{
    const TempFolder folder;
    const QString path = folder.write(name, bytes);
    for (const Result& result : ngramResults(*corpusAt(path)))
        EXPECT_LT(result.scores.accuracy.value, 0.68) << qPrintable(result.task().name);
    ReadOptions ungrouped;
    ungrouped.group = "none";
    EXPECT_GT(ngramResults(*readCorpus(path, ungrouped, Job())).back().scores.accuracy.value, 0.85);
}

TEST(Groups, AreFoundInAColumnOfAnyName)
{
    expectNoLeakIn("c.csv", tableWithoutSignal("zq,text", [](Random& random, int source, int) -> QByteArray {
                       return 'u' + QByteArray::number(source) + ',' + wordsInVoice(random, source);
                   }));
}

TEST(Groups, HoldCopiesAndNearDuplicates)
{
    expectNoLeakIn("c.csv", tableWithoutSignal("text", [](Random& random, int source, int row) -> QByteArray {
                       Random own(source + 1);
                       return wordsInVoice(own, source, 60) + wordsInVoice(random, 99, row / 2);
                   }));
}

TEST(Groups, KeepAuthorsApartAcrossGenres)
{
    expectNoLeakIn("c.csv",
                   tableWithoutSignal("who,genre,text", [](Random& random, int source, int row) -> QByteArray {
                       return 'u' + QByteArray::number(source) + (row < 2 ? ",blog," : ",news,") +
                              wordsInVoice(random, source);
                   }));
}

TEST(Groups, HoldTheThreadsOfMail)
{
    // A thread has one sender and a topic; nothing else tells the senders apart.
    Random random(3);
    QByteArray mbox;
    for (int message = 0; message < 160; ++message) {
        const int thread = message / 4;
        mbox += "From x Mon Jan  1 00:00:00 2001\nFrom: s" + QByteArray::number(thread % 2) +
                "@example.com\nMessage-ID: <" + QByteArray::number(message) + "@example.com>\n" +
                (message % 4 == 0 ? QByteArray()
                                  : "In-Reply-To: <" + QByteArray::number(message - 1) + "@example.com>\n") +
                '\n' + wordsInVoice(random, thread) + "\n\n";
    }
    expectNoLeakIn("m.mbox", mbox);
}

TEST(Groups, ALeakInAGivenSplitIsACaution)
{
    const TempFolder folder;
    const CorpusPtr corpus = corpusAt(folder.write(
        "c.csv", tableWithoutSignal("who,split,text", [](Random& random, int source, int row) -> QByteArray {
            return 'u' + QByteArray::number(source) + (row < 3 ? ",train," : ",test,") +
                   wordsInVoice(random, source);
        })));
    const Result result = ngramResults(*corpus).at(0);
    EXPECT_EQ(result.run->documents.size(), 60U) << "A given split stays as it is.";
    EXPECT_THAT(cautionNames(*corpus, result), testing::ElementsAre("leak"));
}

TEST(Groups, AScoreAtTheBaselineIsACaution)
{
    const QString truth = repeated({{'F', 40}, {'M', 10}});
    const Staged staged({{"a", truth, repeated({{'F', 50}})}, {"b", truth, truth}});
    EXPECT_THAT(cautionNames(staged.corpus, staged.results[0]), testing::ElementsAre("baseline"));
    EXPECT_THAT(cautionNames(staged.corpus, staged.results[1]), testing::IsEmpty());
}

/// The share of 600 seeded trials in which `holds`.
double shareOfTrials(const std::function<bool(Random&)>& holds)
{
    Random random(11);
    int count = 0;
    for (int trial = 0; trial < 600; ++trial)
        count += int(holds(random));
    return count / 600.0;
}

/// Outcomes with a mean of a half, in 25 groups of 2 to 20 that are each `alike` in a hundred of one mind.
void drawGroupedOutcomes(Random& random, int alike, const std::function<void(int group, bool outcome)>& take)
{
    for (int group = 0; group < 25; ++group) {
        const bool usual = random.below(2) == 0;
        for (int member = 2 + random.below(19); member > 0; --member)
            take(group, random.below(100) < alike ? usual : random.below(2) == 0);
    }
}

class GroupedIntervals : public testing::TestWithParam<int> {};

TEST_P(GroupedIntervals, CoverAShare)
{
    const double covered = shareOfTrials([](Random& random) {
        GroupedShare share;
        drawGroupedOutcomes(random, GetParam(), [&](int group, bool outcome) { share.add(group, outcome); });
        return share.estimate().low <= 0.5 && 0.5 <= share.estimate().high;
    });
    EXPECT_NEAR(covered, 0.955, 0.03);
}

TEST_P(GroupedIntervals, CoverAnAuc)
{
    const double covered = shareOfTrials([](Random& random) {
        ScoreSample sample;
        drawGroupedOutcomes(random, GetParam(), [&](int group, bool outcome) {
            sample.add(int(outcome) + random.below(1000) / 2000.0, group % 2 == 0, group);
        });
        const Estimate auc = areaUnderRoc(sample);
        return auc.low <= 0.5 && 0.5 <= auc.high;
    });
    EXPECT_NEAR(covered, 0.955, 0.03);
}

TEST_P(GroupedIntervals, KeepAPairedTestToItsLevel)
{
    const double rejected = shareOfTrials([](Random& random) {
        std::vector<int> groups;
        std::vector<int> differences;
        drawGroupedOutcomes(random, GetParam(), [&](int group, bool outcome) {
            groups.push_back(group);
            differences.push_back(outcome ? 1 : -1);
        });
        return PairedDesign({groups}).p({differences}) < 0.05;
    });
    EXPECT_NEAR(rejected, 0.04, 0.03);
}

INSTANTIATE_TEST_SUITE_P(HoweverAlike, GroupedIntervals, testing::Values(0, 50, 100));

TEST(Groups, ThreePositivesGiveNoCertainAuc)
{
    const Estimate auc = areaUnderRoc({{7, 8, 9}, {1, 2, 3, 4, 5, 6}});
    EXPECT_EQ(auc.value, 1);
    EXPECT_LT(auc.low, 0.7);
}

TEST(Groups, OneDocumentsTopicIsNoKeyWord)
{
    Random random(5);
    QByteArray table = "label,text\n";
    for (int row = 0; row < 80; ++row)
        table += (row % 2 == 0 ? "a,always " : "b,") + QByteArray("whale ").repeated(row == 0 ? 200 : 0) +
                 wordsInVoice(random, 0, 100) + '\n';
    const TempFolder folder;
    const CorpusPtr corpus = corpusAt(folder.write("c.csv", table + ",always unlabelled\n"));
    const std::vector<Selection> classes = corpus->classes().split(corpus->all());
    const Keyness keyness = keynessOf(*corpus, {{}, classes[0]}, {{}, corpus->all(), true}, 1, 2, Job());
    EXPECT_EQ(keyness.sides[1].documents, classes[1]) << "The rest has no unlabelled text.";
    const std::vector<KeyWord>& words = keyness.sides[0].words;
    EXPECT_EQ(words.at(0).text, "whale");
    EXPECT_GT(words.at(0).p, 0.3);
    EXPECT_EQ(words.at(1).text, "always");
    EXPECT_LT(words.at(1).p, 1e-3);
}

TEST(Groups, HoldTheSlicesOfAWorkAndLeaveASingleWorkUnlearnable)
{
    Random random(5);
    QByteArray table = "author,title,text\n";
    for (int row = 0; row < 50; ++row)
        table += 'a' + QByteArray::number(row / 20) + ",t" + QByteArray::number(row / 10) + ',' +
                 wordsInVoice(random, row / 20) + '\n';
    const TempFolder folder;
    const CorpusPtr corpus = corpusAt(folder.write("c.csv", table));
    EXPECT_EQ(corpus->groups.attributes, QStringList{"title"});
    EXPECT_THAT(cautionNames(*corpus, ngramResults(*corpus).at(0)), testing::Contains("unlearnable"));
}

TEST(Groups, SamplesStayWithTheirWorkOrElseEarnACaution)
{
    Random random(5);
    const TempFolder folder;
    const auto samples = [&] { return readCorpus(folder.path(), {.layout = {.sampleWords = 20}}, Job()); };
    folder.write("ann/first.txt", wordsInVoice(random, 0, 200));
    folder.write("bob/second.txt", wordsInVoice(random, 1, 200));
    const CorpusPtr oneEach = samples();
    EXPECT_THAT(cautionNames(*oneEach, ngramResults(*oneEach).at(0)), testing::Contains("leak"));

    folder.write("bob/third.txt", wordsInVoice(random, 2, 200));
    EXPECT_EQ(samples()->groups.attributes, QStringList{"work"});
}

TEST(Groups, AreNotMadeOfAnotherNameForTheClass)
{
    Random random(5);
    QByteArray table = "author,name,text\n";
    for (int row = 0; row < 60; ++row)
        table += 'a' + QByteArray::number(row / 10) + ",n" + QByteArray::number(row < 3 ? 9 : row / 10) + ',' +
                 wordsInVoice(random, row / 10) + '\n';
    const TempFolder folder;
    EXPECT_THAT(corpusAt(folder.write("c.csv", table))->groups.attributes, testing::IsEmpty());
}

} // namespace
} // namespace ductus
