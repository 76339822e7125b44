#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QJsonArray>

namespace ductus {
namespace {

using testing::ElementsAre;

class ScoreCommand : public testing::Test {
protected:
    ScoreCommand()
    {
        writeGxgCorpus(corpus);
        // Even ids are F, so only the second of these is wrong.
        folder.write("in/T_IN_BL_1", "120\tF\n121\tF\n122\tF\n123\tM\n");
    }

    Finished ductus(const QString& command, const QStringList& arguments) const
    {
        return runDuctus(folder, QStringList{command, corpus.path(), "--json"} + arguments);
    }

    TempFolder corpus;
    TempFolder folder;
};

TEST_F(ScoreCommand, GivesWhatRunGaveForItsOwnFiles)
{
    const QJsonValue trained =
        ductus("run", {"--predictions", "own", "--submissions", "official"}).json()["results"];
    EXPECT_THAT(folder.files("official"), testing::Contains("default_OUT_DI_1"));
    for (const QString files : {"own", "official"}) {
        const Finished scored = ductus("score", {files});
        EXPECT_EQ(scored.status, 0);
        const QJsonValue results = scored.json()["results"];
        ASSERT_EQ(results.toArray().size(), 6);
        for (int index = 0; index < 6; ++index) {
            for (const QString key : {"task", "documents", "answered", "accuracy", "micro", "macro", "classes"})
                EXPECT_EQ(results[index][key], trained[index][key]);
        }
    }
}

TEST_F(ScoreCommand, ABadFileDoesNotStopTheRest)
{
    folder.write("in/T_IN_DI_1", "120\tX\n");
    folder.write("in/unnamed.tsv", "120\tF\n");
    const Finished scored = ductus("score", {"in", "--study", "s.ductus"});
    EXPECT_EQ(scored.status, 1);
    EXPECT_THAT(eachOf(scored.json()["submissions"], "status"), ElementsAre("scored", "refused", "ambiguous"));
    EXPECT_THAT(scored.err, mentions("--task"));
    const QJsonValue stored = runDuctus(folder, {"inspect", "s.ductus", "--json"}).json()["results"];
    EXPECT_THAT(eachOf(stored, "system"), ElementsAre("T_1"));
    EXPECT_DOUBLE_EQ(stored[0]["accuracy"].toDouble(), 0.3);
    EXPECT_THAT(runDuctus(folder, {"diagnose", "s.ductus", "--system", "T_1", "--task", "in-news"}).err,
                mentions("has no predictions for in-news"));
}

TEST_F(ScoreCommand, AFilterNarrowsTheScoresButNotTheStudy)
{
    const QJsonValue results =
        ductus("score", {"in", "--where", "gender:M", "--study", "s.ductus"}).json()["results"];
    EXPECT_EQ(results[0]["documents"], 5);
    EXPECT_DOUBLE_EQ(results[0]["accuracy"].toDouble(), 0.2);
    const QJsonValue stored = runDuctus(folder, {"inspect", "s.ductus", "--json"}).json()["results"];
    EXPECT_EQ(stored[0]["documents"], 10);
}

TEST_F(ScoreCommand, ReplacesAStoredRunOnlyIfTold)
{
    EXPECT_EQ(ductus("score", {"in", "--study", "s.ductus"}).status, 0);
    EXPECT_EQ(ductus("score", {"in", "--study", "s.ductus"}).status, 0);
    folder.write("in/T_IN_BL_1", "120\tM\n");
    EXPECT_EQ(ductus("score", {"in", "--study", "s.ductus"}).status, 1);
    EXPECT_EQ(ductus("score", {"in", "--study", "s.ductus", "--replace"}).status, 0);
    EXPECT_EQ(ductus("score", {}).status, 2);
}

} // namespace
} // namespace ductus
