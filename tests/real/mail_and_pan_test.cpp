#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"
#include "tests/support/real_corpora.h"

#include <QJsonArray>

namespace ductus {
namespace {

class RealMailAndPan : public RealCorpora {
protected:
    /// Opens, runs and reports. The counts are those of the files.
    void check(const QString& name, int documents, const QStringList& tasks) const
    {
        if (!QFileInfo::exists(realPath(name)))
            GTEST_SKIP() << "DUCTUS_CORPORA has no " << qPrintable(name);
        const QJsonObject run =
            runDuctus(work, {"run", realPath(name), "--study", "s.ductus", "--json"}).json();
        EXPECT_EQ(eachOf(run["results"], "task"), tasks);
        for (const QJsonValue result : run["results"].toArray())
            EXPECT_TRUE(result["macro"]["f1"].isDouble());
        EXPECT_EQ(runDuctus(work, {"inspect", "s.ductus", "--json"}).json()["documents"].toInt(), documents);
        EXPECT_EQ(runDuctus(work, {"report", "s.ductus", "--out", "report"}).status, 0);
        EXPECT_THAT(work.files("report"), testing::Contains("tables/scores.csv"));
    }

    TempFolder work;
};

TEST_F(RealMailAndPan, EnronMail)
{
    check("enron-maildir", 190, {"cv"});
    if (!IsSkipped()) {
        EXPECT_THAT(corpusAt(realPath("enron-maildir"))->warnings,
                    testing::Contains(warnsAt("lay-k/inbox/15", 1, "not valid")));
    }
}

TEST_F(RealMailAndPan, Profiling)
{
    check("pan15-profiling", 100, {"test"});
}

TEST_F(RealMailAndPan, ClosedProblems)
{
    check("pan18", 137, {"problem00002", "problem00006"});
}

TEST_F(RealMailAndPan, AnOpenProblem)
{
    check("pan19", 109, {"problem00014"});
}

TEST_F(RealMailAndPan, IronitaIsWorkbooksWhoseGoldRepeatsTheText)
{
    check("ironita", 3977 + 872, {"test"});
    if (!IsSkipped()) {
        EXPECT_EQ(corpusAt(realPath("ironita"))->target, "irony");
    }
}

TEST_F(RealMailAndPan, TweetEvalIsParallelFiles)
{
    check("tweeteval-emotion", 3257 + 374 + 1421, {"test", "validation"});
    if (IsSkipped())
        return;
    const Finished scored =
        runDuctus(work, {"score", "s.ductus", realPath("tweeteval-emotion-predictions.txt"), "--json"});
    EXPECT_NEAR(scored.json().value("results")[0]["accuracy"].toDouble(), 0.834, 0.0005);
}

TEST_F(RealMailAndPan, EltecIsTei)
{
    check("eltec", 4, {"cv"});
}

TEST_F(RealMailAndPan, TheDisputedFederalistPapersHaveNoAuthor)
{
    if (!QFileInfo::exists(realPath("federalist")))
        GTEST_SKIP() << "DUCTUS_CORPORA has no federalist";
    const CorpusPtr corpus = corpusAt(realPath("federalist"));
    EXPECT_EQ(corpus->task("cv").test().size(), 51U + 14U + 5U);
    EXPECT_EQ(corpus->task("unlabelled").test().size(), 12U);
}

} // namespace
} // namespace ductus
