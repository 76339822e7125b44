#include "tests/support/matchers.h"
#include "tests/support/program.h"
#include "tests/support/rankings.h"

#include <QJsonArray>

namespace ductus {
namespace {

class RankCommand : public testing::Test {
protected:
    RankCommand()
    {
        saveStudyAs(fourSystems(), work.path("a.ductus"), Job());
        work.write("paper.tsv", "system\ttask\taccuracy\nzed\tin-blog\t0.9\nzed\tin-news\t0.8\n");
    }

    Finished ranking(const QString& line) const { return runDuctus(work, ("rank " + line).split(' ')); }

    QString order(const QString& options) const
    {
        const QJsonValue all = ranking("a.ductus --json" + options).json();
        return eachOf(all["rankings"][0]["systems"], "system").join(' ').remove(" (transductive)");
    }

    TempFolder work;
};

TEST_F(RankCommand, JsonHasRanksPairsAndDrops)
{
    const QJsonValue all = ranking("a.ductus --json").json();
    EXPECT_EQ(eachOf(all["rankings"], "name").join(' '), "in-genre cross-genre");
    const QJsonValue inGenre = all["rankings"][0];
    EXPECT_DOUBLE_EQ(inGenre["systems"][0]["accuracy"].toDouble(), 0.8);
    EXPECT_TRUE(inGenre["systems"][2]["transductive"].toBool());
    EXPECT_TRUE(inGenre["systems"][3]["rank"].isNull());
    EXPECT_TRUE(inGenre["systems"][3]["accuracy"].isNull());
    EXPECT_EQ(inGenre["systems"][3]["missing"], QJsonArray{"news"});
    EXPECT_NEAR(inGenre["pairs"][0]["agreement"].toDouble(), 8.0 / 14, 1e-12);
    EXPECT_EQ(inGenre["oracle"].toDouble(), 1);
    EXPECT_NEAR(all["drops"][2]["drop"].toDouble(), 0.3, 1e-12);
    EXPECT_TRUE(all["selection"].isNull());
}

TEST_F(RankCommand, TasksAndFiltersChangeTheOrder)
{
    EXPECT_EQ(order(""), "ace bee cub dud");
    EXPECT_EQ(order(" --task cross-*"), "bee ace cub");
    EXPECT_EQ(order(" --where gender:M --quoted paper.tsv"), "ace cub bee dud");
}

TEST_F(RankCommand, QuotedScoresAreStoredOnlyOnRequest)
{
    EXPECT_EQ(order(" --quoted paper.tsv"), "zed ace bee cub dud");
    EXPECT_EQ(order(""), "ace bee cub dud");
    EXPECT_EQ(ranking("a.ductus --quoted paper.tsv --keep-quoted").status, 0);
    EXPECT_THAT(ranking("a.ductus").out, mentions("zed (quoted) is first"));
    EXPECT_THAT(ranking("a.ductus --remove-quoted papr.tsv").err, mentions("“paper.tsv”"));
    EXPECT_EQ(ranking("a.ductus --remove-quoted paper.tsv").status, 0);
    EXPECT_EQ(order(""), "ace bee cub dud");
}

TEST_F(RankCommand, WritesFilesAndNamesMistakes)
{
    EXPECT_THAT(ranking("a.ductus --task in-* --out out").out, mentions("Majority vote"));
    EXPECT_THAT(QString(work.read("out/tables/ranking-in-genre.csv")), mentions("1,ace,0.8,1,0.6"));
    EXPECT_TRUE(work.files("out/figures").contains("ranking-significance-in-genre.pdf"));
    EXPECT_EQ(ranking("a.ductus --where gnre:blog").status, 1);
    EXPECT_EQ(ranking("a.ductus --task nothing").status, 1);
    EXPECT_EQ(ranking("a.ductus --keep-quoted").status, 2);
    const TempFolder corpus;
    writeGxgCorpus(corpus);
    EXPECT_THAT(runDuctus(work, {"rank", corpus.path()}).err, mentions("no run to rank"));
}

} // namespace
} // namespace ductus
