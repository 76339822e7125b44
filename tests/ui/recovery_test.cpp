#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/ui/window_fixture.h"
#include "ui/session/drafts.h"

#include <QFile>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QTableView>

namespace ductus {
namespace {

class Recovery : public WindowFixture {
protected:
    void answer(QMessageBox::StandardButton choice)
    {
        window().findChild<QMessageBox*>()->button(choice)->click();
        settle();
    }
};

TEST_F(Recovery, AnUnnamedStudyIsOfferedBackOnceAfterACrash)
{
    openGenres();
    train();
    const QString draft = workspace().study().path;
    EXPECT_EQ(takeAbandonedDraft(), "") << "It is still in use.";

    // A crash leaves the mark behind, signed by a process that has ended.
    QFile mark(draft + ".in-use");
    ASSERT_TRUE(mark.open(QIODevice::ReadOnly));
    const QByteArray signature = mark.readAll();
    mark.close();
    restart();
    EXPECT_EQ(takeAbandonedDraft(), "") << "It was closed properly.";
    QProcess ended;
    ended.start(DUCTUS_PROGRAM, {"--version"});
    const qint64 id = ended.processId();
    ended.waitForFinished();
    ASSERT_TRUE(mark.open(QIODevice::WriteOnly));
    mark.write(QByteArray::number(id) + signature.sliced(signature.indexOf('\n')));
    mark.close();

    window().offerRecovery();
    EXPECT_THAT(shownText(), mentions("ended unexpectedly"));
    EXPECT_EQ(takeAbandonedDraft(), "");
    answer(QMessageBox::Open);
    EXPECT_EQ(workspace().study().runs.size(), 6U);
}

TEST_F(Recovery, DiscardedRunsLeaveNoDraft)
{
    openGenres();
    train();
    const QString draft = workspace().study().path;
    ASSERT_TRUE(QFile::exists(draft));
    window().close();
    answer(QMessageBox::Discard);
    EXPECT_FALSE(QFile::exists(draft));
}

TEST_F(Recovery, AJobsResultNeverReachesTheNextCorpus)
{
    openGenres();
    workspace().runActions().train();
    const TempFolder other;
    workspace().open(other.write("a.txt", gxgDoc("1", "diary", "F")));
    settle();
    EXPECT_EQ(workspace().study().corpus->size(), 1);
    EXPECT_THAT(workspace().study().runs, testing::IsEmpty());
    EXPECT_EQ(workspace().study().path, "");
}

TEST_F(Recovery, ClosingDuringAJobLeavesTheStudyWhole)
{
    openGenres();
    const TempFolder other;
    const QString path = other.path("a.ductus");
    workspace().storage().saveAs(path);
    settle();
    workspace().runActions().train();
    restart();
    EXPECT_THAT(openSource(path, {}, Job()).runs.size(), testing::AnyOf(0U, 6U));
}

TEST_F(Recovery, WorkOutlastsAnOlderCopyMovedOverItsStudy)
{
    openGenres();
    const QString path = folder().path("a.ductus");
    workspace().storage().saveAs(path);
    settle();
    const QString older = folder().write("older.ductus", folder().read("a.ductus"));
    workspace().annotator().annotate({{Edit::Tag, "irony", {1}}});
    settle();

    ASSERT_TRUE(QFile::remove(path) && QFile::rename(older, path));
    waitUntil([&] { return window().findChild<QMessageBox*>() != nullptr; });
    EXPECT_THAT(shownText(), mentions("no longer stored there"));
    answer(QMessageBox::Save);
    choosePath(folder().path("b.ductus"));
    const Study rescued = openSource(folder().path("b.ductus"), {}, Job());
    EXPECT_THAT(rescued.annotations.tagged["irony"], testing::ElementsAre(1));
    EXPECT_EQ(textsOf(*rescued.corpus), textsOf(*workspace().study().corpus));
}

TEST_F(Recovery, ClosingDuringTrainingAsksFirst)
{
    openGenres();
    workspace().runActions().train();
    EXPECT_FALSE(window().close());
    EXPECT_THAT(shownText(), mentions("still in progress: Training"));
    answer(QMessageBox::No);
    EXPECT_TRUE(window().isVisible());
    EXPECT_EQ(workspace().study().runs.size(), 6U);
}

TEST_F(Recovery, AnEarlierSeedIsBroughtBackAndDeletedFromTheHistory)
{
    openGenres();
    for (const Seed seed : {1, 2}) {
        workspace().runActions().train(builtInRecipe("ngram-svm"), {"in-blog"}, seed);
        settle();
    }
    goTo("Runs");
    EXPECT_THAT(shownText(), mentions("Seeds side by side"));
    click("History…");
    auto* view = visible<QTableView>();
    EXPECT_THAT(columnOf(view, "Seed"), testing::ElementsAre("2", "1"));
    view->selectRow(1);
    click("Make current");
    EXPECT_EQ(workspace().study().runs.at(0)->seed, 1U);
    view->selectRow(1);
    click("Delete…");
    answer(QMessageBox::Yes);
    EXPECT_THAT(columnOf(view, "Seed"), testing::ElementsAre("1"));
    EXPECT_TRUE(openSource(workspace().study().path, {}, Job()).olderRuns.empty());
}

} // namespace
} // namespace ductus
