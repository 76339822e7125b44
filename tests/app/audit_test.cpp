#include "tests/support/audits.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QJsonArray>

namespace ductus {
namespace {

class AuditCommand : public testing::Test {
protected:
    AuditCommand() { saveStudyAs(trainedStudy(genreCorpus(flawedDocuments())), work.path("a.ductus"), Job()); }

    Finished auditing(const QString& line) const { return runDuctus(work, ("audit " + line).split(' ')); }

    TempFolder work;
};

TEST_F(AuditCommand, JsonHasTheKeysThatScriptsRelyOn)
{
    const QJsonValue found = auditing("a.ductus --json").json();
    EXPECT_TRUE(found["warnings"].isArray());
    EXPECT_EQ(found["checks"].toArray().size(), 14);
    const QJsonValue leak = found["findings"][eachOf(found["findings"], "kind").indexOf("leak")];
    EXPECT_EQ(leak["count"].toInt(), 1);
    EXPECT_EQ(leak["documents"], QJsonArray{"Test/diary.txt#129"});
    EXPECT_THAT(leak["summary"].toString(), mentions("diary · test"));
}

TEST_F(AuditCommand, PrintsFindingsAndWritesTables)
{
    const Finished finished = auditing("a.ductus --out out");
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.out, mentions("“dunque” and “quindi”"));
    EXPECT_THAT(QString(work.read("out/tables/audit-findings.csv")), mentions("label-flip,80,"));
}

TEST_F(AuditCommand, LeavingOutChangesNoStudy)
{
    const QByteArray stored = work.read("a.ductus");
    const QJsonValue left =
        auditing("a.ductus --leave-out /dunque|quindi/ --of both --task in-blog --json").json()["leave_out"];
    ASSERT_EQ(left["tasks"].toArray().size(), 1);
    const QJsonValue blog = left["tasks"][0];
    EXPECT_EQ(blog["untrained"].toInt(), 40);
    EXPECT_EQ(blog["after"]["documents"].toInt(), 10);
    EXPECT_LE(blog["before"]["accuracy"].toDouble(1), 0.2); // The 40 flipped documents of 50 are all wrong.
    EXPECT_GT(blog["after"]["accuracy"].toDouble(), 0.5);
    EXPECT_TRUE(work.read("a.ductus") == stored);
}

TEST_F(AuditCommand, TrainsTheDefaultIfThereIsNoRun)
{
    const TempFolder corpus;
    writeGxgCorpus(corpus);
    const Finished finished =
        runDuctus(work, {"audit", corpus.path(), "--leave-out", "correct:no", "--task", "in-news", "--json"});
    const QJsonValue news = finished.json().value("leave_out")["tasks"][0];
    EXPECT_EQ(news["system"].toString(), "default");
    EXPECT_EQ(news["after"]["accuracy"].toDouble(), 1);
}

TEST_F(AuditCommand, MistakesAreNamed)
{
    const Finished filter = auditing("a.ductus --leave-out gnre:blog");
    EXPECT_EQ(filter.status, 1);
    EXPECT_THAT(filter.err, mentions("genre"));
    EXPECT_EQ(auditing("a.ductus --leave-out dunque --system nobody").status, 1);
    EXPECT_EQ(auditing("a.ductus --leave-out dunque --of nothing").status, 2);
    EXPECT_THAT(auditing("a.ductus --leave-out assente").out, mentions("nothing is left out"));
}

} // namespace
} // namespace ductus
