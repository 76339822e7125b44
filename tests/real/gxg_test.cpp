#include "core/experiment/runner.h"
#include "core/report/results/skew_blocks.h"
#include "tests/support/corpora.h"
#include "tests/support/program.h"
#include "tests/support/real_corpora.h"

namespace ductus {
namespace {

using RealGxg = RealCorpora;

TEST_F(RealGxg, EveryDocumentArrivesWithItsLabel)
{
    const CorpusPtr corpus = corpusAt(realPath("gxg"));
    EXPECT_EQ(corpus->size(), 21'874);
    EXPECT_EQ(corpus->tasks.size(), 10U);
    const std::vector<std::tuple<QString, int, int>> sizes{{"children", 200, 200},
                                                           {"diary", 200, 74},
                                                           {"journalism", 200, 200},
                                                           {"twitter", 6000, 6000},
                                                           {"youtube", 4400, 4400}};
    for (const auto& [genre, training, test] : sizes) {
        SCOPED_TRACE(genre.toStdString());
        const Task& task = corpus->task("in-" + genre);
        EXPECT_THAT(corpus->classes().split(task.training()), testing::Each(testing::SizeIs(training / 2)));
        EXPECT_THAT(corpus->classes().split(task.test()), testing::Each(testing::SizeIs(test / 2)));
        EXPECT_EQ(sizeOf(corpus->task("cross-" + genre).training()), 11'000 - training);
    }
    const auto isBlank = [&](int document) { return corpus->text(document).trimmed().isEmpty(); };
    EXPECT_EQ(std::ranges::count_if(corpus->task("in-youtube").training(), isBlank), 5);
}

TEST_F(RealGxg, OnlyTheRowNumberedGoldGetsWarnings)
{
    EXPECT_THAT(corpusAt(realPath("gxg"))->warnings,
                testing::ElementsAre(warnsAt("test_TW.gold", 1, "aligned by position"),
                                     warnsAt("test_YT.gold", 1, "aligned by position")));
}

TEST_F(RealGxg, ASingleTestFileFindsItsGold)
{
    const CorpusPtr corpus = corpusAt(realPath("gxg/Test/GxG_Diary.txt"));
    EXPECT_THAT(corpus->classes().split(corpus->all()),
                testing::ElementsAre(testing::SizeIs(37), testing::SizeIs(37)));
}

TEST_F(RealGxg, TheBaselineReachesTheReferenceAndCallsJournalismMale)
{
    const CorpusPtr corpus = corpusAt(realPath("gxg"));
    const Runs runs = runRecipe(*corpus, builtInRecipe("ngram-svm"), corpus->tasks, {}, Job());
    // The same recipe in scikit-learn 1.2.
    const std::map<QString, double> reference{
        {"in-twitter", 0.548}, {"in-youtube", 0.548}, {"cross-twitter", 0.569}, {"cross-youtube", 0.533}};
    for (const auto& [task, accuracy] : reference)
        EXPECT_GE(evaluate(*corpus, findRun(runs, "ngram-svm", task)).scores.accuracy.value, accuracy - 0.02)
            << task.toStdString();

    const Result journalism = evaluate(*corpus, findRun(runs, "ngram-svm", "cross-journalism"));
    const Skew skew = largestSkew(journalism);
    EXPECT_EQ(journalism.labels[skew.label], "M");
    EXPECT_NEAR(skew.predictedShare.value, 0.96, 0.04);
    EXPECT_THAT(skewSummary(evaluateSystem(*corpus, runs, "ngram-svm")).headline,
                mentions("Trained on other genres, the model labels 96% of journalism M"));
}

TEST_F(RealGxg, DiagnoseTracesJournalismsShiftTowardsM)
{
    const QJsonObject json = runDuctus(TempFolder(), {"diagnose", realPath("gxg"), "--task", "cross-journalism",
                                                      "--system", "ngram-svm", "--json"})
                                 .json();
    EXPECT_EQ(json["over_predicted"].toString(), "M");
    double sum = 0;
    for (const QJsonValue group : json["shift"]["groups"].toArray())
        sum += group["value"].toDouble();
    EXPECT_GT(sum, 0.5);
    EXPECT_NEAR(sum, json["shift"]["total"].toDouble(), 1e-5);
}

} // namespace
} // namespace ductus
