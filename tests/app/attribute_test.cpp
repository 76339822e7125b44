#include "core/base/sha256.h"
#include "core/formats/decoders/decoder.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"
#include "tests/support/writers.h"

namespace ductus {
namespace {

TEST(AttributeCommand, AnswersForFilesOrElseForUnlabelledDocuments)
{
    const TempFolder folder;
    writeWriters(folder, 6);
    folder.write("late.eml", "From: x@example.org\nSubject: hello\n\n" + proseBy(1, 320, 98).toUtf8());
    folder.write("empty.txt", "");
    EXPECT_THAT(runDuctus(folder, {"attribute", "corpus"}).err, mentions("no questioned text"));
    EXPECT_THAT(runDuctus(folder, {"attribute", "corpus", "gone.txt"}).err,
                mentions("gone.txt: There is no such"));

    const QJsonValue verdicts =
        runDuctus(folder, {"attribute", "corpus", "late.eml", "empty.txt", "--json"}).json()["verdicts"];
    EXPECT_THAT(eachOf(verdicts, "document"), testing::ElementsAre("late.eml", "empty.txt"));
    EXPECT_EQ(verdicts[0]["answer"].toString(), "Writer1");
    EXPECT_GT(verdicts[0]["probability"].toDouble(), 0.6);
    EXPECT_TRUE(verdicts[0]["log10_lr"].isNull());
    EXPECT_TRUE(verdicts[1]["answer"].isNull());

    folder.write("corpus/unknown/note.txt", proseBy(3, 320, 99).toUtf8());
    const QJsonValue verdict =
        runDuctus(folder, {"attribute", "corpus", "--suspect", "Writer0", "--json"}).json()["verdicts"][0];
    EXPECT_EQ(verdict["document"].toString(), "unknown/note.txt#note");
    EXPECT_EQ(verdict["answer"].toString(), "<UNK>");
    EXPECT_LE(verdict["log10_lr"].toDouble(), -1);
}

TEST(AttributeCommand, WritesACaseReportThatCanBeChecked)
{
    const TempFolder folder;
    writeWriters(folder, 3);
    const QByteArray text = proseBy(1, 320, 99).toUtf8();
    folder.write("<b>ann@example.org.txt", text);
    ASSERT_EQ(runDuctus(folder, {"attribute", "corpus", "<b>ann@example.org.txt", "--out", "case"}).status, 0);
    const QString html = QString::fromUtf8(folder.read("case/case-report.html"));
    const QString pdf = decodeAsText(identifiedFile(folder.path("case/case-report.pdf"), {}, Job()), {}, Job());
    for (const QString& report : {html, pdf}) {
        for (const char* words : {"Question", "Material", "Method", "Validation", "Limits", "likeliest author",
                                  "cannot establish who wrote"})
            EXPECT_THAT(report, mentions(words));
        EXPECT_THAT(report, mentions(sha256Of(text).toHex()));
        EXPECT_THAT(report, mentions(sha256Of(folder.read("case/known-texts.csv")).toHex()));
        EXPECT_THAT(report, testing::Not(testing::AnyOf(mentions("prove"), mentions("ann@example"))));
    }
    EXPECT_THAT(html, mentions("Result for &lt;b&gt;"));
    EXPECT_THAT(QString::fromUtf8(folder.read("case/known-texts.csv")),
                mentions(sha256Of(folder.read("corpus/Writer2/ac.txt")).toHex()));
}

} // namespace
} // namespace ductus
