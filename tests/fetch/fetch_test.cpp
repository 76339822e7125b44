#include "core/formats/source/fetch.h"
#include "tests/support/loopback_server.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <QtNetwork/QTcpSocket>

namespace ductus {
namespace {

using Answer = LoopbackServer::Answer;
using testing::ElementsAre;
using testing::IsEmpty;

/// Two of the messages whose digests FIPS 180-2 publishes.
class Fetching : public testing::Test {
protected:
    Fetching()
    {
        server.serve("/data/short.txt", LoopbackServer::answer("abc"));
        serveLong(LoopbackServer::answer(million));
    }

    void serveLong(const Answer& answer) { server.serve("/data/deep/long.txt", answer); }
    QStringList fetch(const Job& job = Job()) { return fetchCorpus(corpus, folder.path("out"), job); }

    /// The first file arrives well, so this also shows that half a corpus is not written.
    void expectFailure(const Answer& answer, const QString& words)
    {
        serveLong(answer);
        EXPECT_TRUE(failsAt({"/data/deep/long.txt"}, words, [&] { fetch(); }));
        EXPECT_THAT(folder.files(), IsEmpty());
    }

    const QByteArray million = QByteArray(1'000'000, 'a');
    LoopbackServer server;
    TempFolder folder;
    PublishedCorpus corpus{
        "Toy",
        "By nobody.",
        server.address() + "/data",
        {{"short.txt", 3, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"},
         {"deep/long.txt", 1'000'000, "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0"}}};
};

TEST_F(Fetching, WritesEveryFileAndReportsProgress)
{
    std::vector<int> kilobytes;
    const Job job(1, [&](const QString&, int done, int total) {
        EXPECT_EQ(total, 976);
        kilobytes.push_back(done);
    });
    EXPECT_THAT(fetch(job), ElementsAre("short.txt", "deep/long.txt"));
    EXPECT_THAT(folder.files(), ElementsAre("out/deep/long.txt", "out/short.txt"));
    EXPECT_EQ(folder.read("out/short.txt"), "abc");
    EXPECT_TRUE(folder.read("out/deep/long.txt") == million);
    EXPECT_TRUE(std::ranges::is_sorted(kilobytes));
    EXPECT_EQ(kilobytes.back(), 976);
}

TEST_F(Fetching, AsksOnlyForWhatIsMissing)
{
    corpus.address += '/';
    folder.write("out/short.txt", "abc");
    EXPECT_THAT(fetch(), ElementsAre("deep/long.txt"));
    EXPECT_THAT(fetch(), IsEmpty());
    EXPECT_THAT(server.requests(), ElementsAre("/data/deep/long.txt"));
}

TEST_F(Fetching, LeavesADifferentFileAlone)
{
    for (const QByteArray mine : {"abd", "abc and more", ""}) {
        folder.write("out/short.txt", mine);
        EXPECT_TRUE(failsAt({"out/short.txt"}, "differs from the published file", [&] { fetch(); }));
        EXPECT_EQ(folder.read("out/short.txt"), mine);
    }
    EXPECT_THAT(server.requests(), IsEmpty());
}

TEST_F(Fetching, NamesTheServersStatus)
{
    expectFailure(LoopbackServer::answer("Gone", 404), "HTTP status 404");
    expectFailure(LoopbackServer::answer(million + million, 503), "HTTP status 503");
    expectFailure(LoopbackServer::answer({}, 204), "HTTP status 204");
}

TEST_F(Fetching, RefusesOtherContent)
{
    expectFailure(LoopbackServer::answer(million.chopped(1) + 'b'), "SHA-256 differs");
    expectFailure(LoopbackServer::answer("<html>Log in to this network</html>"), "SHA-256 differs");
    expectFailure(LoopbackServer::answer({}), "SHA-256 differs");
}

TEST_F(Fetching, NoticesACutConnectionAndCanTryAgain)
{
    expectFailure({LoopbackServer::answer(million).bytes.chopped(500'000)}, "The download failed");
    expectFailure({}, "The download failed");
    serveLong(LoopbackServer::answer(million));
    EXPECT_EQ(fetch().size(), 2);
}

TEST_F(Fetching, StopsAnEndlessBody)
{
    expectFailure({"HTTP/1.1 200 OK\r\n\r\n", Answer::NeverEnd}, "more than the 1,000,000 bytes");
}

TEST_F(Fetching, FollowsARedirectButNotACircle)
{
    expectFailure(LoopbackServer::redirectTo("/data/deep/long.txt"), "redirects");
    LoopbackServer other;
    other.serve("/moved", LoopbackServer::answer(million));
    serveLong(LoopbackServer::redirectTo(other.address().toUtf8() + "/moved"));
    fetch();
    EXPECT_TRUE(folder.read("out/deep/long.txt") == million);
}

TEST_F(Fetching, GivesUpOnASilentServer)
{
    for (const QByteArray sent : {"", "HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\na"}) {
        server.serve("/data/short.txt", {sent, Answer::Hang});
        EXPECT_TRUE(failsAt({"short.txt"}, "did not answer in time", [&] {
            fetchCorpus(corpus, folder.path(), Job(), std::chrono::milliseconds(200));
        }));
    }
}

TEST_F(Fetching, SaysThatTheConnectionWasRefused)
{
    QTcpSocket deaf; // Holds a port without listening on it.
    ASSERT_TRUE(deaf.bind(QHostAddress(QHostAddress::LocalHost)));
    corpus.address = "http://127.0.0.1:" + QString::number(deaf.localPort());
    EXPECT_TRUE(failsAt({"short.txt"}, "Connection refused", [&] { fetch(); }));
}

TEST_F(Fetching, CanBeCancelledInTheMiddleOfAFile)
{
    serveLong({LoopbackServer::answer(million).bytes.chopped(500'000), Answer::Hang});
    Job job(1, [&job](const QString&, int done, int) {
        if (done > 0)
            job.cancel();
    });
    EXPECT_THROW(fetch(job), Cancelled);
    EXPECT_THAT(folder.files(), IsEmpty());
}

TEST_F(Fetching, SaysThatTheFolderCannotBeMade)
{
    folder.write("out", "a file");
    EXPECT_TRUE(failsAt({"out"}, "cannot be created", [&] { fetch(); }));
    EXPECT_EQ(folder.read("out"), "a file");
}

TEST_F(Fetching, TakesOnlyWebAddresses)
{
    for (const QString& address : {folder.path(), "file://" + folder.path(), QString("http://")}) {
        corpus.address = address;
        EXPECT_TRUE(failsWith("is not a web address", [&] { fetch(); }));
    }
}

} // namespace
} // namespace ductus
