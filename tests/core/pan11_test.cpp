#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A training set by ann and bob, and a test set with the ids t1 and t2.
class Pan11 : public testing::Test {
protected:
    Pan11()
    {
        writeSet("BigTrain", "training", panText("a1", "ann", "one") + panText("a2", "bob", "two"));
        writeSet("BigTest", "testing", panText("t1", "", "three") + panText("t2", "", "four"));
    }

    QString writeSet(const QString& name, const QByteArray& root, const QByteArray& texts) const
    {
        return folder.write(name + ".xml", '<' + root + ">\n" + texts + "</" + root + ">\n");
    }
    QStringList authors(const QString& source = {}) const
    {
        return valuesOf(*corpusAt(folder.path(source)), "author");
    }

    TempFolder folder;
    const QByteArray truth = panText("t2", "ann") + panText("t1", "bob");
};

TEST_F(Pan11, BodiesKeepTheirMarkupEntitiesAndLayout)
{
    const QByteArray body =
        "  Dear <NAME/>,\n\n\tP&L < 5 &amp; <a href=x>rising</a>\n> </text> <author id=\"x\"/>";
    const CorpusPtr corpus = corpusAt(writeSet("Mail", "training", panText("a1", "007", '\n' + body + '\n')));
    EXPECT_THAT(textsOf(*corpus), ElementsAre(QString(body)));
    EXPECT_THAT(valuesOf(*corpus, "author"), ElementsAre("007"));
    EXPECT_EQ(corpus->format, "pan11");
    EXPECT_EQ(corpus->language, "en");
}

TEST_F(Pan11, GroundTruthIsJoinedByIdUnderEitherRoot)
{
    for (const char* root : {"results", "testing"}) {
        writeSet("GroundTruthBigTest", root, truth);
        EXPECT_THAT(authors(), ElementsAre("bob", "ann", "ann", "bob"));
        EXPECT_THAT(corpusAt(folder.path())->warnings, IsEmpty());
    }
}

TEST_F(Pan11, GroundTruthIsFoundBesideASingleFileByNameOrByIds)
{
    for (const char* name : {"GroundTruthBigTest", "truth"}) {
        const QString path = writeSet(name, "results", truth);
        EXPECT_THAT(authors("BigTest.xml"), ElementsAre("bob", "ann")) << name;
        QFile::remove(path);
    }
}

TEST_F(Pan11, GroundTruthThatDoesNotFitIsAnError)
{
    writeSet("GroundTruthBigTest", "results", panText("t1", "bob"));
    EXPECT_TRUE(failsAt({"GroundTruthBigTest.xml", 2}, "“t2” has no row", [&] { authors(); }));
    writeSet("GroundTruthBigTest", "results", panText("t1", "bob") + panText("t9", "ann"));
    EXPECT_TRUE(failsAt({"GroundTruthBigTest.xml", 3}, "no document has the id “t9”", [&] { authors(); }));
    writeSet("GroundTruthBigTest", "results", panText("t1", "bob") + panText("t2", ""));
    EXPECT_TRUE(failsAt({"GroundTruthBigTest.xml", 3}, "names no author", [&] { authors(); }));
}

TEST_F(Pan11, ASubmissionIsNotTakenForGroundTruth)
{
    writeSet("our-answers", "results", truth);
    EXPECT_THAT(authors(), ElementsAre("", "", "ann", "bob"));
    EXPECT_THAT(corpusAt(folder.path())->warnings,
                testing::Contains(warnsAt("our-answers.xml", 1, "Not used")));
}

TEST_F(Pan11, WithoutGroundTruthThereIsATaskAndAWarning)
{
    const CorpusPtr corpus = corpusAt(folder.path());
    EXPECT_THAT(corpus->task("BigTest").test(), ElementsAre(0, 1));
    EXPECT_THAT(corpus->warnings, ElementsAre(warnsAt("BigTest.xml", 2, "No ground truth")));
}

TEST_F(Pan11, EachTestSetGetsTheTrainingAndValidationOfItsProblem)
{
    writeSet("BigValid", "testing", panText("v1", "ann", "five"));
    writeSet("BigTest+", "testing", panText("p1", "eve", "six"));
    writeSet("Verify1Train", "training", panText("w1", "ann", "seven"));
    writeSet("Verify1Test+", "testing", panText("x1", "eve", "eight"));
    const CorpusPtr corpus = corpusAt(folder.path());
    QStringList tasks;
    for (const Task& task : corpus->tasks) {
        const Column& sets = corpus->column("set");
        tasks.append((QStringList{task.name, nameOf(task.kind)} + sets.valuesIn(task.training()) +
                      sets.valuesIn(task.validation))
                         .join(' '));
    }
    EXPECT_THAT(tasks, ElementsAre("BigTest closed BigTrain BigValid", "BigValid closed BigTrain",
                                   "BigTest+ open BigTrain", "Verify1Test+ verification Verify1Train"));
}

TEST_F(Pan11, ATestSetNeverBorrowsAnotherProblemsTraining)
{
    writeSet("SmallTest", "testing", panText("s1", "ann", "five"));
    const CorpusPtr corpus = corpusAt(folder.path());
    EXPECT_THAT(corpus->taskNames(), ElementsAre("BigTest"));
    EXPECT_THAT(corpus->warnings, testing::Contains(warnsAt("SmallTest.xml", 1, "no training set")));
}

TEST_F(Pan11, ATrainingFileAloneGetsCrossValidation)
{
    EXPECT_THAT(corpusAt(folder.path("BigTrain.xml"))->taskNames(), ElementsAre("cv"));
}

TEST_F(Pan11, AStrayRedactionIsPassedOverWithAWarning)
{
    const CorpusPtr corpus = corpusAt(
        writeSet("Mail", "training", "<text file=\"a\">\n<author id=\"ann\"/><NAME/>\n<body>hi</body></text>"));
    EXPECT_THAT(textsOf(*corpus), ElementsAre("hi"));
    EXPECT_THAT(corpus->warnings, ElementsAre(warnsAt("Mail.xml", 3, "redaction tag")));
}

TEST_F(Pan11, ABodyThatClosesItselfIsEmpty)
{
    const QByteArray texts =
        "<text file=\"a\"><author id=\"ann\"/><body /></text>\n" + panText("b", "bob", "two");
    EXPECT_THAT(textsOf(*corpusAt(writeSet("Mail", "training", texts))), ElementsAre("", "two"));
}

TEST_F(Pan11, GroundTruthNamedForAnotherSetIsNotJoinedByItsIds)
{
    writeSet("GroundTruthSmallTest", "results", truth);
    EXPECT_THAT(authors("BigTest.xml"), ElementsAre("", ""));
    EXPECT_THAT(authors(), ElementsAre("", "", "ann", "bob"));
    EXPECT_THAT(corpusAt(folder.path())->warnings,
                testing::Contains(warnsAt("GroundTruthSmallTest.xml", 1, "Not used")));
}

} // namespace
} // namespace ductus
