#include "core/base/files.h"
#include "tests/fetch/mirror_fixture.h"
#include "tests/support/program.h"

#include <QDirIterator>
#include <QStatusBar>

namespace ductus {
namespace {

/// The mirror holds the real files, so this checks the sizes and digests that Ductus expects.
class RealFetch : public MirrorFixture {
protected:
    void SetUp() override
    {
        if (qEnvironmentVariableIsEmpty("DUCTUS_CORPORA"))
            GTEST_SKIP() << "Set DUCTUS_CORPORA to a folder that holds gxg/ to run this test.";
        const QDir gxg(qEnvironmentVariable("DUCTUS_CORPORA") + "/gxg");
        for (QDirIterator file(gxg.absolutePath(), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path = file.next();
            server.serve('/' + gxg.relativeFilePath(path), LoopbackServer::answer(readBytes(path)));
        }
    }
};

TEST_F(RealFetch, TheCommandGetsTheWholeCorpusOnce)
{
    const Finished first = runDuctus(folder(), {"fetch", "gxg"});
    EXPECT_EQ(first.status, 0);
    EXPECT_THAT(first.out, mentions("Dell’Orletta and Nissim"));
    EXPECT_EQ(runDuctus(folder(), {"inspect", "gxg", "--json"}).json()["documents"].toInt(), 21'874);

    ASSERT_TRUE(QDir(folder().path()).rename("gxg", "moved"));
    ASSERT_TRUE(QFile::remove(folder().path("moved/Gold/test_DI.gold")));
    const QJsonObject second = runDuctus(folder(), {"fetch", "gxg", "--out", "moved", "--json"}).json();
    EXPECT_EQ(second["downloaded"].toInt(), 1);
    EXPECT_EQ(second["files"].toArray().size(), 15);
    EXPECT_EQ(server.requests().size(), 16);
}

TEST_F(RealFetch, OneClickOpensItWithCreditAndTheNextNeedsNoServer)
{
    for (int round = 0; round < 2; ++round) {
        restart();
        click(downloadButton);
        ASSERT_TRUE(workspace().isOpen());
        EXPECT_EQ(workspace().study().corpus->size(), 21'874);
        EXPECT_THAT(visible<QStatusBar>()->currentMessage(), mentions("Dell’Orletta and Nissim"));
        EXPECT_EQ(server.requests().size(), 15);
    }
}

} // namespace
} // namespace ductus
