#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/ui/window_fixture.h"
#include "ui/session/drafts.h"

#include <QFile>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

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

} // namespace
} // namespace ductus
