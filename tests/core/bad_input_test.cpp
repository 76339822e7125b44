#include "core/base/files.h"
#include "core/formats/readers/sample_corpora.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

struct BadFile {
    QByteArray bytes;
    int line;
    QString cause;
};

/// Each must fail alike on its own and in a folder beside a good file.
void expectEachRefused(const std::vector<BadFile>& files, const QByteArray& good)
{
    for (const BadFile& file : files) {
        const TempFolder folder;
        folder.write("good.txt", good);
        for (const QString& source : {folder.write("bad.txt", file.bytes), folder.path()})
            EXPECT_TRUE(failsAt({"bad.txt", file.line}, file.cause, [&] { corpusAt(source); }));
    }
}

TEST(BadInput, InGxgGivesFileLineAndCause)
{
    const QByteArray first = gxgDoc("1", "diary", "F");
    const QByteArray second = gxgDoc("2", "diary", "M");
    expectEachRefused({{first + second.chopped(9), 4, "truncated"},
                       {first + second.left(15), 4, "truncated"},
                       {"<corpus>\n" + first, 5, "truncated"},
                       {first.chopped(7) + second, 1, "not closed before the next begins on line 3"},
                       {first + second + first, 7, "“1” is repeated within its set; it first occurs on line 1"},
                       {"", 1, "empty"},
                       {" \n\n", 1, "empty"},
                       {first + gxgDoc("2", "diary", "M", "citt\xE0"), 5, "not valid UTF-8"},
                       {first + "stray words\n" + second, 4, "“stray words” is outside any document"},
                       {first + "</doc>\n", 4, "outside any document"},
                       {first + gxgDoc("", "diary", "M"), 4, "no id"},
                       {first + gxgDoc("2", "", "M"), 4, "no genre"},
                       {first + "<doc id=\"2\" id=\"3\">\n</doc>", 4, "gives id twice"},
                       {first + "<doc id=\"2 genre=\"diary\">\n</doc>", 4, "malformed"}},
                      gxgDoc("1", "news", "F"));
}

TEST(BadInput, InPan11GivesFileLineAndCause)
{
    const QByteArray start = "<training>\n" + panText("a1", "ann", "one");
    const QByteArray second = panText("a2", "bob", "two");
    const QByteArray end = "</training>\n";
    expectEachRefused({{start, 3, "truncated"},
                       {start + second.left(12), 3, "truncated"},
                       {start + second.chopped(16), 3, "truncated"},
                       {start + second.chopped(8), 3, "truncated"},
                       {QByteArray(start).replace("</body>", "") + second + end, 2,
                        "not closed before the next begins on line 3"},
                       {QByteArray(start).replace("</text>", "") + second + end, 2,
                        "not closed before the next begins on line 3"},
                       {start + panText("a1", "bob", "two") + end, 3, "“a1” is repeated"},
                       {"", 1, "empty"},
                       {"<training>\n" + end, 1, "no document"},
                       {start + panText("a2", "bob", "caf\xE9") + end, 3, "not valid UTF-8"},
                       {start + panText("a2", "bob") + end, 3, "no <body>"},
                       {start + panText("", "bob", "two") + end, 3, "no id"},
                       {start + panText("a2", "bob", "two</body><body>more") + end, 3, "out of place"}},
                      start + end);
}

TEST(BadInput, AnIdMayNotRepeatAcrossTheFilesOfOneSet)
{
    const TempFolder folder;
    folder.write("a.txt", gxgDoc("1", "diary", "F"));
    folder.write("b.txt", gxgDoc("1", "diary", "M"));
    EXPECT_TRUE(failsAt({"b.txt", 1}, "line 1 of a.txt", [&] { corpusAt(folder.path()); }));
}

TEST(BadInput, ASourceThatIsNoCorpusSaysWhatItIs)
{
    const TempFolder folder;
    EXPECT_TRUE(failsAt({"gone"}, "no such file", [&] { corpusAt(folder.path("gone")); }));
    EXPECT_TRUE(failsAt({folder.path()}, "no documents", [&] { corpusAt(folder.path()); }));
    EXPECT_TRUE(failsAt({"a.txt", 1}, "Ductus reads CSV", [&] { corpusAt(folder.write("a.txt", "Hello")); }));
    EXPECT_TRUE(
        failsAt({"a.gold", 1}, "labels but no documents", [&] { corpusAt(folder.write("a.gold", "1\tF")); }));
    folder.write("gxg.txt", gxgDoc("1", "diary", "F"));
    folder.write("pan.xml", panText("a1", "ann", "one"));
    EXPECT_TRUE(failsAt({folder.path()}, "both GxG and PAN 2011", [&] { corpusAt(folder.path()); }));
}

/// Cuts a file at seeded places and all through its last document.
void expectErrorOrWholeDocuments(const QString& path, const QByteArray& lastTag)
{
    const QByteArray bytes = readBytes(path);
    const QStringList whole = textsOf(*corpusAt(path));
    const TempFolder folder;
    Random random(1);
    for (int round = 0; round < 400; ++round) {
        const QByteArray cut = bytes.left(round < 100 ? sizeOf(bytes) - round : random.below(sizeOf(bytes)));
        SCOPED_TRACE(cut.size());
        const bool endsCleanly = cut.trimmed().endsWith(lastTag);
        try {
            const QStringList texts = textsOf(*corpusAt(folder.write("cut.txt", cut)));
            ASSERT_TRUE(endsCleanly);
            ASSERT_EQ(texts, whole.mid(0, cut.count("</doc>") + cut.count("</text>")));
        } catch (const Error& error) {
            ASSERT_FALSE(endsCleanly) << error.what();
            ASSERT_EQ(error.place().file, folder.path("cut.txt"));
            ASSERT_THAT(error.place().line, testing::AllOf(testing::Ge(1), testing::Le(cut.count('\n') + 1)));
        }
    }
}

TEST(BadInput, GxgCutAnywhereGivesAnErrorOrOnlyWholeDocuments)
{
    expectErrorOrWholeDocuments(samplePath("genres") + "/Training/GxG_Twitter.txt", "</doc>");
}

TEST(BadInput, Pan11CutAnywhereGivesAnErrorOrOnlyWholeDocuments)
{
    expectErrorOrWholeDocuments(samplePath("mailbox") + "/OfficeTrain.xml", "</training>");
}

} // namespace
} // namespace ductus
