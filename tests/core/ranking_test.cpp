#include "core/corpus/grouping.h"
#include "core/formats/predictions/published_scores.h"
#include "core/metrics/paired.h"
#include "core/report/ranking/ranking_blocks.h"
#include "core/report/ranking/ranking_sheet.h"
#include "tests/support/matchers.h"
#include "tests/support/papers.h"
#include "tests/support/rankings.h"

namespace ductus {
namespace {

using testing::ElementsAre;

QStringList rankingLines(const Table& table)
{
    QStringList lines;
    for (const Table::Row& row : table.rows) {
        QStringList cells;
        for (const Cell& cell : row.cells)
            cells.append(cell.isBest ? cell.text + '*' : cell.text);
        lines.append(cells.join('|'));
    }
    return lines;
}

Ranking rankingOf(const Study& study, const RankingRequest& request = {})
{
    return rankSystems(*study.corpus, study.runs, request, Job());
}

PublishedScores publishedFrom(const Corpus& corpus, const QByteArray& text,
                              std::vector<Warning>* warnings = nullptr)
{
    const TempFolder folder;
    std::vector<Warning> ignored;
    return readPublishedScores(folder.write("paper.csv", text), corpus,
                               warnings != nullptr ? *warnings : ignored);
}

TEST(Ranks, TiesAsPrintedShareTheBestRankAndUndefinedIsZero)
{
    EXPECT_THAT(ranksOf(std::vector{0.5, 0.6581, 0.658, undefined, 0.0}), ElementsAre(3, 1, 1, 4, 4));
}

TEST(Ranks, TheIntervalOfAMeanAddsDistancesInSquares)
{
    const std::vector<Estimate> parts{{0.5, 0.47, 0.56}, {0.7, 0.66, 0.78}};
    EXPECT_NEAR(meanOfEstimates(parts, false).low, 0.6 - 0.07 / 2, 1e-12); // Where groups span the parts.
    const Estimate mean = meanOfEstimates(parts, true);
    EXPECT_NEAR(mean.low, 0.6 - 0.05 / 2, 1e-12);
    EXPECT_NEAR(mean.high, 0.6 + 0.1 / 2, 1e-12);
}

TEST(Ranks, StratifiedTestWeightsGenresAsTheMeanDoes)
{
    // A stratum is its documents, those that only the first gets right, and those that only the second does.
    const auto p = [](const std::vector<std::array<int, 3>>& strata) {
        std::vector<std::vector<int>> groups;
        PairedDesign::Differences differences;
        for (const auto& [documents, first, second] : strata) {
            groups.emplace_back(documents, alone);
            differences.emplace_back(first, 1).resize(first + second, -1);
            differences.back().resize(documents);
        }
        return PairedDesign(groups).p(differences);
    };
    EXPECT_NEAR(p({{100, 30, 10}}), 0.002221, 1e-6); // scipy.stats.binomtest(30, 40)
    // Ten points ahead in a large genre and ten behind in a small one is no difference.
    EXPECT_EQ(p({{1000, 100, 0}, {100, 0, 10}}), 1);
    // z = (0.1 + 0.11 − 0.01) / √(0.0001 + 0.0099) = 2
    EXPECT_NEAR(p({{1000, 100, 0}, {100, 55, 44}}), 0.045500, 1e-6);
}

TEST(Ranks, GroupsOverlapAndHoldNoPairThatDiffers)
{
    const std::vector places{0, 1, 2, 3, 9};
    const auto differ = [&](int first, int second) { return places[second] - places[first] > 2; };
    EXPECT_THAT(indistinctGroups(5, differ),
                ElementsAre(SystemRange{0, 2}, SystemRange{1, 3}, SystemRange{4, 4}));
    EXPECT_EQ(groupName(25) + groupName(26), "ZAA");
}

TEST(Ranking, GenresAreAveragedUnweightedAndNeverOverFewer)
{
    const Study study = fourSystems();
    const Ranking ranking = rankingOf(study);
    ASSERT_EQ(ranking.boards.size(), 2U);
    const Table table = standingsTable(ranking.boards[0]);
    EXPECT_THAT(rankingLines(table),
                ElementsAre("1|ace|0.800*|1.000*|0.600", "2|bee|0.750|0.500|1.000*",
                            "3|cub (transductive)|0.300|0.500|0.100", "–|dud (incomplete)|–|1.000*|–"));
    EXPECT_THAT(table.note, mentions("Transductive"));
    EXPECT_EQ(table.rows[0].cells[4].link.documents, study.corpus->task("in-news").test());
    EXPECT_EQ(table.rows[0].cells[4].link.system, "ace");

    const Table drops = dropsTable(genreDrops(*study.corpus, ranking, Job()));
    EXPECT_THAT(rankingLines(drops),
                ElementsAre(mentions("cub (transductive)|0.300|0.500|−0.200*"),
                            mentions("bee|0.750|0.750*|0.000"), mentions("ace|0.800*|0.500|0.300")));
    EXPECT_EQ(drops.rows[2].cells[3].link.documents.size(), 7U); // Every F, which it had right.
}

TEST(Ranking, PairsAreTestedExactlyWithHolmAndGrouped)
{
    const Study study = fourSystems();
    const Ranking ranking = rankingOf(study, {.tasks = {"in-news"}});
    EXPECT_THAT(standingsTable(ranking.boards[0]).note, mentions("leaves out blog"));
    const PairedSystems systems(*study.corpus, ranking.boards[0], Job());
    ASSERT_EQ(systems.size(), 3);
    // Bee is ahead of ace by 4–0 and of cub by 9–0, and ace of cub by 5–0.
    EXPECT_NEAR(systems.p(0, 2), 3 * 2.0 / 512, 1e-12);
    EXPECT_NEAR(systems.p(1, 2), 2 * 2.0 / 32, 1e-12);
    EXPECT_NEAR(systems.p(1, 0), 2.0 / 16, 1e-12);
    EXPECT_EQ(groupsOf(systems, 0) + ' ' + groupsOf(systems, 1) + ' ' + groupsOf(systems, 2), "A A–B B");
    EXPECT_EQ(systems.discordant(0, 1).size(), 4U);
    EXPECT_EQ(
        rankingSheet(*study.corpus, {*study.corpus, study.runs, {.tasks = {"in-news"}}, Job()},
                     RankingView::Standings, Job())
            .headline,
        "In-genre, bee is first with a mean accuracy of 1.000, but 1 system cannot be told apart from it.");
}

TEST(Ranking, AnAuthorsDocumentsAreOneUnitOfTheTest)
{
    const QString truth(12, 'F');
    Staged staged({{"test", truth, truth}});
    const Runs runs{staged.runs[0], letteredRun(staged.runs[0], "worse", QString(12, 'M'))};
    const auto p = [&] {
        const Ranking ranking = rankSystems(staged.corpus, runs, {}, Job());
        return PairedSystems(staged.corpus, ranking.boards[0], Job()).p(0, 1);
    };
    EXPECT_NEAR(p(), 2.0 / 4096, 1e-12);
    staged.corpus.columns.push_back(
        Column::fromValues("author", QStringList(staged.corpus.size(), "one"), Job()));
    findGroups(staged.corpus, {}, false, Job());
    EXPECT_NEAR(p(), 0.359317, 1e-6); // z = 11 / 12
}

TEST(Ranking, TheVoteCountsAnswersByNameAndIgnoresAbstentions)
{
    const Staged staged({{"test", "AABBC", "AABBC", "ABC"}});
    ductus::Run reordered = *staged.runs[0];
    reordered.classes = QStringList{"C", "B", "A"};
    const Runs runs{letteredRun(staged.runs[0], "a", "B?AAA"), letteredRun(staged.runs[0], "b", "A?BAB"),
                    letteredRun(std::make_shared<const ductus::Run>(reordered), "c", "AACBB")};
    const Ranking ranking = rankSystems(staged.corpus, runs, {}, Job());
    const PairedSystems systems(staged.corpus, ranking.boards[0], Job());
    // The votes are A, A, A (a tie), A and B.
    EXPECT_THAT(rankingLines(jointTable(systems)),
                ElementsAre("Oracle|0.800|1", "Majority vote|0.400|3", "Most accurate system|0.600|2",
                            "Every system right|0.000|5"));
    EXPECT_EQ(systems.disagreements(0, 1).size(), 3U);
}

/// Two systems on a task of the given kind, whose truth is AAAB.
Study twoSystemsOn(TaskKind kind, Scoring scoring = Scoring::Pan2011)
{
    Staged staged({{"test", "AAAB", "AAAB", "AB"}});
    ductus::Run like = *staged.runs[0];
    like.task.kind = staged.corpus.tasks[0].kind = kind;
    staged.corpus.conventions.scoring = scoring;
    const auto run = std::make_shared<const ductus::Run>(like);
    return {std::make_shared<const Corpus>(staged.corpus),
            {letteredRun(run, "bold", "AAAA"), letteredRun(run, "shy", "A??B")}};
}

TEST(Ranking, AttributionSumsSixRanksAndVerificationThree)
{
    EXPECT_THAT(rankingLines(standingsTable(rankingOf(twoSystemsOn(TaskKind::Open)).boards[0])),
                ElementsAre("1|shy|8*|1.000 (1)*|0.667 (1)*|0.750 (1)*|1.000 (1)*|0.500 (2)|0.667 (2)",
                            "2|bold|10|0.750 (2)|0.500 (2)|0.429 (2)|0.750 (2)|0.750 (1)*|0.750 (1)*"));
    const Table table = standingsTable(rankingOf(twoSystemsOn(TaskKind::Verification)).boards[0]);
    EXPECT_THAT(rankingLines(table), ElementsAre("1|bold|4*|0.750 (2)|1.000 (1)*|0.857 (1)*",
                                                 "2|shy|5|1.000 (1)*|0.333 (2)|0.500 (2)"));
    EXPECT_THAT(table.note, mentions("only 3"));
}

TEST(Ranking, EachCorpusIsRankedByItsOwnRule)
{
    // By hand: macro F1 is .429 for bold and .750 for shy, and micro F1 .750 and .667.
    for (const auto& [scoring, order, winner] :
         {std::tuple(Scoring::Pan2018, "macro_f1", "shy"), {Scoring::General, "micro_f1", "bold"}}) {
        const Leaderboard board = rankingOf(twoSystemsOn(TaskKind::Open, scoring)).boards.back();
        EXPECT_EQ(board.rankedBy(), order);
        EXPECT_EQ(board.standings.at(0).system, winner);
    }
}

TEST(Ranking, ItsWinnerIsTheSystemThatAReportDetails)
{
    const Study study = twoSystemsOn(TaskKind::Open); // The other has the better micro F1.
    EXPECT_THAT(overviewOf(*study.corpus, study.runs),
                testing::Contains(testing::Field(&Sheet::title, QString("Results of shy"))));
}

TEST(Ranking, RejectingAnOutsiderEarnsNothingInTestsAsInAccuracy)
{
    Staged staged({{"test", "AXXX", "A!!!", "AB"}});
    ductus::Run wary = *staged.runs[0];
    wary.task.kind = staged.corpus.tasks[0].kind = TaskKind::Open;
    const auto run = std::make_shared<const ductus::Run>(wary);
    const Ranking ranking = rankSystems(staged.corpus, {run, letteredRun(run, "rash", "AAAA")}, {}, Job());
    const PairedSystems systems(staged.corpus, ranking.boards[0], Job());
    EXPECT_TRUE(systems.discordant(0, 1).empty());
    EXPECT_EQ(systems.disagreements(0, 1).size(), 3U);
    EXPECT_EQ(systems.rightInAtLeast(1).accuracy, 0.25);
}

TEST(Ranking, QuotedScoresStandBesideOursUntilThereIsASelection)
{
    const Study study = fourSystems();
    RankingRequest request{.published = publishedFrom(*study.corpus, "Team;Task;Accuracy\nace;in-blog;0,9\n"
                                                                     "ace;IN-NEWS;95%\nhalf;in-news;1\n")};
    const QStringList lines = rankingLines(standingsTable(rankingOf(study, request).boards[0]));
    EXPECT_EQ(lines[0], "1|ace (quoted)|0.925*|0.900|0.950");
    EXPECT_EQ(lines[1], "2|ace|0.800|1.000*|0.600");
    EXPECT_EQ(lines[5], "–|half (quoted, incomplete)|–|–|1.000*");

    request.selection = where(study.corpus->all(),
                              [&](int document) { return study.corpus->classes().valueOf(document) == "M"; });
    request.selectionName = "gender:M";
    const Sheet sheet =
        rankingSheet(*study.corpus, {*study.corpus, study.runs, request, Job()}, RankingView::Standings, Job());
    EXPECT_THAT(std::get<Remark>(sheet.blocks[0]).text,
                mentions("7 of 14 test documents. Quoted scores are left out"));
    EXPECT_THAT(rankingLines(std::get<Table>(sheet.blocks[1])),
                ElementsAre(mentions("1|ace|0.600*"), mentions("1|cub (transductive)|0.600*"),
                            mentions("3|bee|0.500"), mentions("dud")));
    request.selection = Selection();
    EXPECT_THAT(
        rankingSheet(*study.corpus, {*study.corpus, study.runs, request, Job()}, RankingView::All, Job())
            .headline,
        mentions("no test document"));
}

TEST(Ranking, WithoutGoldNothingIsRanked)
{
    const Staged staged({{"test", "F?", "FM"}});
    EXPECT_THAT(
        rankingSheet(staged.corpus, {staged.corpus, staged.runs, {}, Job()}, RankingView::All, Job()).headline,
        mentions("no gold"));
}

TEST(PublishedScores, OnlyAnImpossibleF1IsDoubted)
{
    const auto doubt = [](Average macro, Average micro, bool verifies = false, double rounding = 0.0005) {
        return doubtAboutF1({.macro = macro, .micro = micro, .rounding = rounding}, verifies);
    };
    EXPECT_EQ(doubt({0.688, 0.267, 0.321}, {0.779, 0.471, 0.587}), "");
    EXPECT_THAT(doubt({0.2, 0.3, 0.25}, {}), mentions("allow at most 0.240"));
    EXPECT_THAT(doubt({}, {0.2, 0.3, 0.23}), mentions("micro F1 is 0.230"));
    EXPECT_THAT(doubt({0.2, 0.3, 0.23}, {}, true), mentions("give 0.240"));
    EXPECT_EQ(doubt({0.01, 0.9, 0.028}, {}, true, 0.005), ""); // From a precision of 0.0142.
    EXPECT_EQ(doubt({0, 0, 0}, {}, true), "");

    const Study study = twoSystemsOn(TaskKind::Verification);
    const Ranking ranking = rankingOf(
        study,
        {.published = publishedFrom(*study.corpus, "run,P,R,F1\nx/,0.1,0.333,0.5\ny,0.1,0.333,0.154\n")});
    EXPECT_THAT(ranking.warnings, ElementsAre(warnsAt("paper.csv", 2, "“x” on test: F1 is 0.500")));
}

TEST(PublishedScores, MistakesAreNamedWithTheirLine)
{
    const Study study = fourSystems();
    const auto fails = [&](int line, const QString& words, const QByteArray& text) {
        return failsAt({"paper.csv", line}, words, [&] { publishedFrom(*study.corpus, text); });
    };
    EXPECT_TRUE(fails(2, "65.8%", "system,task,accuracy\na,in-blog,65.8\n"));
    EXPECT_TRUE(fails(3, "in line 2", "system,task,accuracy\na,in-blog,0.5\na,in-blog,0.6\n"));
    EXPECT_TRUE(fails(2, "in-blog", "system,task,accuracy\na,in-blgo,0.5\n"));
    EXPECT_TRUE(fails(2, "no system", "system,task,accuracy\n,in-blog,0.5\n"));
    EXPECT_TRUE(fails(1, "“task”", "system,accuracy\na,0.5\n"));
    EXPECT_TRUE(fails(1, "no score", "system,task,F1\na,in-blog,0.5\n"));
    std::vector<Warning> warnings;
    EXPECT_EQ(publishedFrom(*study.corpus, "system,task,acc\na,in-blog,.5\na,in-diary,.5\n", &warnings).size(),
              1U);
    EXPECT_THAT(warnings, ElementsAre(warnsAt("paper.csv", 3, "1 row is left out")));
}

TEST(PublishedScores, AreKeptInTheStudyReplacedAndRemoved)
{
    const TempFolder folder;
    std::vector<Warning> warnings;
    const PublishedScore first{"a", "in-blog", {"one.csv", 2}, 0.5, {0.1, 0.2, 0.3}, {0.4, 0.5, undefined},
                               0.05};
    Study study =
        saveStudyAs(storePublished(fourSystems(), {first, {"b", "in-blog", {"one.csv", 3}}}, Job(), warnings),
                    folder.path("a.ductus"), Job());
    ASSERT_EQ(study.published.size(), 2U);
    EXPECT_EQ(study.published[0].macro.f1, 0.3);
    EXPECT_EQ(study.published[0].rounding, 0.05);
    EXPECT_FALSE(isDefined(study.published[0].micro.f1));

    study = storePublished(study, {{"b", "in-blog", {"two.csv", 2}, 0.7}}, Job(), warnings);
    EXPECT_THAT(warnings, ElementsAre(warnsAt("two.csv", 0, "replace 1 row")));
    EXPECT_EQ(deletePublished(study, "one.csv", Job()).published.size(), 1U);
    EXPECT_THAT(sourcesOf(openSource(study.path, {}, Job()).published), ElementsAre("two.csv"));
}

} // namespace
} // namespace ductus
