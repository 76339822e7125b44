#include "tests/fetch/mirror_fixture.h"
#include "tests/support/program.h"

#include <QStatusBar>

namespace ductus {
namespace {

using FetchViews = MirrorFixture;

TEST_F(FetchViews, TheCommandPrefersItsFlagToTheVariableAndFailsAsJson)
{
    const Finished finished =
        runDuctus(folder(), {"fetch", "gxg", "--from", server.address() + "/other", "--json"});
    EXPECT_EQ(finished.status, 1);
    const QJsonObject json = finished.json();
    EXPECT_EQ(json["error"]["file"].toString(), server.address() + "/other/Training/GxG_Children.txt");
    EXPECT_THAT(json["error"]["message"].toString(), mentions("404"));
    EXPECT_THAT(runDuctus(folder(), {"fetch", "gxg"}).err, mentions(server.address() + "/Training/"));
    EXPECT_TRUE(QDir(folder().path()).isEmpty());
}

TEST_F(FetchViews, TheCommandSaysWhereToGetPan)
{
    const Finished finished = runDuctus(folder(), {"fetch", "pan11"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, testing::AllOf(mentions("https://pan.webis.de/"), mentions("Argamon and Juola")));
    EXPECT_EQ(runDuctus(folder(), {"fetch", "other"}).status, 2);
    EXPECT_EQ(runDuctus(folder(), {"fetch"}).status, 2);
    EXPECT_THAT(server.requests(), testing::IsEmpty());
}

TEST_F(FetchViews, TheWelcomePageGivesCreditAndDownloadsOnlyWhenAsked)
{
    restart();
    EXPECT_THAT(shownText(), testing::AllOf(mentions("Dell’Orletta and Nissim"), mentions("pan.webis.de")));
    EXPECT_THAT(server.requests(), testing::IsEmpty());

    server.serve("/Training/GxG_Children.txt", LoopbackServer::answer("something else"));
    click(downloadButton);
    EXPECT_THAT(shownText(), mentions("SHA-256 differs"));
    EXPECT_FALSE(workspace().isOpen());
    EXPECT_FALSE(QDir(StudyDialogs::gxgFolder()).exists());
}

TEST_F(FetchViews, TheWindowShowsProgressAndCancels)
{
    server.serve("/Training/GxG_Children.txt", {{}, LoopbackServer::Answer::Hang});
    QTest::mouseClick(button(downloadButton), Qt::LeftButton);
    waitUntil([&] { return shownText().contains("Downloading GxG (kB): 0 of "); });
    click("Cancel");
    EXPECT_THAT(visible<QStatusBar>()->currentMessage(), mentions("Cancelled"));
    EXPECT_FALSE(workspace().isOpen());
}

TEST_F(FetchViews, AFailureFromTheMenuLeavesTheOpenCorpus)
{
    openGenres();
    const CorpusPtr before = workspace().study().corpus;
    chooseFromMenu("Download and open GxG");
    EXPECT_THAT(shownText(), mentions("HTTP status 404"));
    EXPECT_EQ(workspace().study().corpus, before);
}

} // namespace
} // namespace ductus
