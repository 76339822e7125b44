#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/open_tasks.h"
#include "tests/support/program.h"

namespace ductus {
namespace {

class GridCommand : public testing::Test {
protected:
    GridCommand() { writeGxgCorpus(corpus); }

    Finished grid(const QString& flags) const
    {
        return runDuctus(work, QStringList{"grid", corpus.path()} + flags.split(' '));
    }

    TempFolder corpus;
    TempFolder work;
};

TEST_F(GridCommand, SweepsOneOptionOfARecipe)
{
    const QJsonValue json =
        grid("--recipe stylo-delta --sweep max_features=2,50 --task in-blog --json --out o").json();
    EXPECT_THAT(eachOf(json["grid"], "value"), testing::ElementsAre("2", "50"));
    EXPECT_NE(json["grid"][0]["score"], json["grid"][1]["score"]);
    EXPECT_THAT(work.read("o/recipes/stylo-delta-max_features-50.toml"), mentions("max_features = 50"));
    EXPECT_THAT(work.files("o"), testing::Contains("figures/sweep.pdf"));
    EXPECT_THAT(grid("--sweep max_feature=1,2").err, mentions("max_features"));
    EXPECT_THAT(grid("--recipe stylo-delta --sweep culling=50,200").err, mentions("from 0 to 100"));
}

TEST_F(GridCommand, WritesAFigureTablesAndRecipesThatRunGivesTheSameScoresFor)
{
    const QJsonValue json =
        grid("--families word-ngrams,openings-closings --learners svm --task in-blog --json --out o").json();
    EXPECT_THAT(eachOf(json["grid"], "system"),
                testing::ElementsAre("word-ngrams+svm", "openings-closings+svm"));
    EXPECT_TRUE(json["uses_test_sets"].toBool());
    EXPECT_THAT(work.files("o"),
                testing::IsSupersetOf(QStringList{"figures/grid.pdf", "tables/grid-tasks.csv"}));
    const QJsonValue run =
        runDuctus(work, {"run", corpus.path(), "--recipe", "o/recipes/openings-closings+svm.toml", "--task",
                         "in-blog", "--json"})
            .json();
    EXPECT_EQ(run["results"][0]["accuracy"].toDouble(), json["grid"][1]["score"].toDouble(-1));
}

TEST_F(GridCommand, WarnsOfTestSetsUnlessItScoresDevelopmentSets)
{
    EXPECT_THAT(grid("--ablate ngram-svm").out, mentions("These scores use test sets"));
    const QString out = grid("--ablate ngram-svm --dev").out;
    EXPECT_THAT(out, mentions("without char-ngrams"));
    EXPECT_THAT(out, testing::Not(mentions("use test sets")));
}

TEST_F(GridCommand, IsTheSameAtAnyThreadCount)
{
    const Finished one = grid("--task cross-* --json --threads 1");
    EXPECT_EQ(one.status, 0);
    EXPECT_EQ(one.out, grid("--task cross-* --json --threads 3").out);
}

TEST_F(GridCommand, RefusesUnknownNamesAndContradictions)
{
    const Finished misspelt = grid("--families word-ngram");
    EXPECT_EQ(misspelt.status, 1);
    EXPECT_THAT(misspelt.err, mentions("word-ngrams"));
    EXPECT_EQ(grid("--ablate default --learners svm").status, 2);
}

TEST(OpenTaskCommands, PrintAndWriteTheViewsOfRejection)
{
    const TempFolder work;
    writeOpenMailbox(work);
    const QString out = runDuctus(work, {"run", "mail", "--recipe", "ngram-svm", "--study", "a.ductus"}).out;
    EXPECT_THAT(out, mentions("Rejecting outsiders"));
    EXPECT_THAT(out, mentions("F0.5u"));
    EXPECT_THAT(out.simplified(), mentions("only 3 documents by the known author"));

    const QJsonValue json =
        runDuctus(work, {"diagnose", "a.ductus", "--task", "Verify1Test+", "--json"}).json();
    EXPECT_EQ(json["class"].toString(), "vera");
    EXPECT_EQ(json["verification"]["positives"].toInt(), 3);
    EXPECT_EQ(json["auc"].toDouble(), 1);

    EXPECT_EQ(runDuctus(work, {"report", "a.ductus", "--out", "o", "--task", "*"}).status, 0);
    EXPECT_THAT(work.files("o/figures"),
                testing::IsSupersetOf(QStringList{"strip-Verify1Test+.svg", "threshold-curve-MailTest+.svg"}));
}

} // namespace
} // namespace ductus
