#include "core/analysis/ranking/system_comparison.h"
#include "core/analysis/ranking/tested_ranking.h"
#include "core/experiment/run_history.h"
#include "core/report/compare/comparison_sheet.h"
#include "core/report/ranking/ranking_sheet.h"
#include "core/report/results/seed_blocks.h"
#include "core/study/study_filter.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/imported.h"
#include "tests/support/matchers.h"
#include "tests/support/open_tasks.h"
#include "tests/support/rankings.h"

#include <QJsonArray>

namespace ductus {
namespace {

using testing::ElementsAre;

/// 120 F and 80 M. `toy` leans to F; `mended` fixes 30 of its errors and breaks 15 answers.
class TwoSystems : public testing::Test {
protected:
    TwoSystems()
    {
        runs = {staged.runs[0],
                letteredRun(staged.runs[0], "mended", repeated({{'F', 95}, {'M', 25}, {'F', 20}, {'M', 60}}))};
    }

    SystemComparison::Row by(ScoreMeasure measure) const
    {
        return compareSystems(staged.corpus, runs, {}, "toy", "mended", measure, Job()).tasks.at(0);
    }

    Staged staged{
        {{"test", repeated({{'F', 120}, {'M', 80}}), repeated({{'F', 110}, {'M', 10}, {'F', 50}, {'M', 30}})}}};
    Runs runs;
};

TEST_F(TwoSystems, AccuracyHasTheExactTest)
{
    const SystemComparison::Row row = by(ScoreMeasure::Accuracy);
    EXPECT_NEAR(row.difference.value, 0.075, 1e-12);
    EXPECT_NEAR(row.p, 0.0356978, 1e-6); // SciPy's binomtest(15, 45).
    EXPECT_EQ(row.fixed.size(), 30);
    EXPECT_EQ(row.broken.size(), 15);
}

TEST_F(TwoSystems, MacroF1AgreesWithScikitLearnAndNumPysBootstrap)
{
    const SystemComparison::Row row = by(ScoreMeasure::MacroF1);
    EXPECT_NEAR(row.before.estimate.value, 0.642857, 1e-6);
    EXPECT_NEAR(row.after.estimate.value, 0.767892, 1e-6);
    EXPECT_NEAR((row.difference.high - row.difference.low) / (2 * z95), 0.0362, 0.0025);
    EXPECT_TRUE(row.isSignificant());
}

TEST_F(TwoSystems, LessSkewIsBetter)
{
    const SystemComparison::Row row = by(ScoreMeasure::Skew);
    EXPECT_DOUBLE_EQ(row.before.estimate.value, 0.2);
    EXPECT_DOUBLE_EQ(row.after.estimate.value, 0.025);
    const Sheet sheet = comparisonSheet(
        staged.corpus, beforeAndAfter(staged.corpus, runs, {}, {}, "toy", "mended", ScoreMeasure::Skew, Job()));
    EXPECT_THAT(sheet.headline, mentions("mended is better than toy: skew goes from 0.200 to 0.025"));
    const Link fixed = blockOf<Table>(sheet, "before-after").rows[0].cells[6].link;
    EXPECT_EQ(fixed.documents, row.fixed);
    EXPECT_EQ(fixed.system, "mended");

    const TestedRanking ranked(staged.corpus, runs, {.measure = ScoreMeasure::Skew}, Job());
    EXPECT_EQ(ranked.ranking.boards[0].standings[0].system, "mended");
    EXPECT_DOUBLE_EQ(ranked.boards[0].p(0, 1), row.p);
    EXPECT_THAT(rankingSheet(staged.corpus, ranked, RankingView::All, Job()).headline,
                mentions("a skew of 0.025"));
}

TEST(Comparisons, AFewDocumentsProveNothingInAnyMeasure)
{
    const Staged staged({{"test", "FFMM", "MMMM"}});
    const Runs runs{staged.runs[0], letteredRun(staged.runs[0], "perfect", "FFMM"),
                    letteredRun(staged.runs[0], "twin", "MMMM")};
    for (const ScoreMeasure measure : {ScoreMeasure::Accuracy, ScoreMeasure::MacroF1, ScoreMeasure::Skew}) {
        EXPECT_GE(compareSystems(staged.corpus, runs, {}, "toy", "perfect", measure, Job()).tasks[0].p, 0.5);
        EXPECT_EQ(compareSystems(staged.corpus, runs, {}, "toy", "twin", measure, Job()).tasks[0].p, 1);
    }
}

TEST(Comparisons, EachSettingHasItsMeanAndTheUnpairedAreNamed)
{
    const Study study = fourSystems();
    const SystemComparison both =
        compareSystems(*study.corpus, study.runs, {}, "ace", "bee", ScoreMeasure::Accuracy, Job());
    EXPECT_THAT(namesOf(both.means), ElementsAre("in-genre", "cross-genre"));
    EXPECT_NEAR(both.means[0].difference.value, (0.5 + 1) / 2 - (1 + 0.6) / 2, 1e-12);
    EXPECT_NEAR(both.means[1].difference.value, 0.25, 1e-12);
    const SystemComparison part =
        compareSystems(*study.corpus, study.runs, {}, "ace", "dud", ScoreMeasure::MacroF1, Job());
    EXPECT_THAT(part.taskNames(), ElementsAre("in-blog"));
    EXPECT_EQ(part.unpaired.size(), 3);
}

TEST(Comparisons, WorkOnOpenAndVerificationTasks)
{
    const TempFolder folder;
    writeOpenMailbox(folder);
    const CorpusPtr corpus = corpusAt(folder.path("mail"));
    Runs runs = trainAll(*corpus);
    for (const RunPtr& run : Runs(runs)) {
        ductus::Run other = *run;
        other.system = "first";
        std::ranges::fill(other.predicted, 0);
        runs.push_back(std::make_shared<const ductus::Run>(other));
    }
    for (const SystemComparison::Row& row :
         compareSystems(*corpus, runs, {}, "first", "default", ScoreMeasure::MacroF1, Job()).tasks) {
        EXPECT_DOUBLE_EQ(row.after.estimate.value, evaluate(*corpus, row.after.run).scores.macro.f1);
        EXPECT_TRUE(row.p >= 0 && row.p <= 1);
    }
}

/// Three seeds with 10, 8 and 6 of 10 right, and a rival with 5.
class ThreeSeeds : public testing::Test {
protected:
    ThreeSeeds()
    {
        const RunPtr& like = staged.runs[0];
        addRuns(study.runs, study.olderRuns,
                {like, asSeed(letteredRun(like, "bert", "MMMMFMMMMM"), 3),
                 asSeed(letteredRun(like, "bert", "MMFFFMMMMM"), 2),
                 asSeed(letteredRun(like, "bert", "FFFFFMMMMM"), 1)});
    }

    Staged staged{{{"test", "FFFFFMMMMM", "FFFFFFFFFF"}}};
    Study study{std::make_shared<const Corpus>(staged.corpus)};
};

TEST_F(ThreeSeeds, HaveAMeanAndASpread)
{
    const QJsonValue mean = seedMeansJson(staged.corpus, study.runs, study.olderRuns).at(0);
    EXPECT_EQ(mean["seeds"], 3);
    EXPECT_NEAR(mean["mean"].toDouble(), 0.8, 1e-12);
    EXPECT_NEAR(mean["sd"].toDouble(), 0.2, 1e-12);
    EXPECT_THAT(seedsSheet(staged.corpus, study.runs, study.olderRuns).headline, mentions("0.800 ± 0.200"));
}

TEST_F(ThreeSeeds, AreRankedAndTestedAsOneSystem)
{
    const TestedRanking ranked(staged.corpus, study.runs, {.older = study.olderRuns}, Job());
    const QJsonValue board = rankingJson(staged.corpus, ranked)["rankings"][0];
    EXPECT_EQ(board["systems"].toArray().size(), 2);
    EXPECT_NEAR(board["systems"][0]["score"].toDouble(), 0.8, 1e-12);
    EXPECT_NEAR(board["systems"][0]["sd"].toDouble(), 0.2, 1e-12);
    ASSERT_EQ(board["pairs"].toArray().size(), 1);
    // The lucky first seed alone would give 2 / 2⁵.
    EXPECT_GT(board["pairs"][0]["p"].toDouble(), 0.2);
    EXPECT_EQ(variantsScored(study.runs, study.olderRuns, {"test"}), 2);
}

TEST_F(ThreeSeeds, OrderDocumentsByHowManyMissThem)
{
    const Link link =
        missesLink(evaluateSeeds(staged.corpus, findRun(study.runs, "bert", "test"), study.olderRuns));
    EXPECT_THAT(link.documents, ElementsAre(0, 1, 2, 3));
    EXPECT_THAT(link.measures, ElementsAre(2, 2, 1, 1));
    EXPECT_THAT(filterStudy(study, "system:bert misses>=2", Job()).documents, ElementsAre(0, 1));
}

} // namespace
} // namespace ductus
