#include "core/study/study.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {
namespace {

class ExportCommand : public testing::Test {
protected:
    ExportCommand()
    {
        Study study =
            openSource(work.write("a.txt", gxgDoc("1", "diary", "F", "=1+1, \"sì\"\nscrivi a ada@example.org") +
                                               gxgDoc("../2", "news", "M", "tel. 713-555-0142")),
                       {}, Job());
        study.annotations.apply({Edit::Tag, "odd", {0}});
        study.annotations.apply({Edit::SetNote, {}, {0}, "ask bo@example.org"});
        saveStudyAs(study, work.path("s.ductus"), Job());
    }
    Finished exporting(const QString& flags) const
    {
        return runDuctus(work, ("export s.ductus " + flags).split(' '));
    }

    TempFolder work;
};

TEST_F(ExportCommand, CsvIsMaskedQuotedAndHoldsNoFormula)
{
    EXPECT_EQ(exporting("--out o.CSV --where tag:odd --json").json()["documents"].toInt(), 1);
    const QString csv = work.read("o.CSV");
    EXPECT_TRUE(csv.startsWith("key,id,"));
    EXPECT_THAT(csv, mentions(",tags,note,text\r\na.txt#1,1,"));
    EXPECT_TRUE(csv.endsWith(",odd,ask <EMAIL/>,\"'=1+1, \"\"sì\"\"\nscrivi a <EMAIL/>\"\r\n"))
        << qPrintable(csv);
}

TEST_F(ExportCommand, JsonLinesHasTheTextAsTypedOnceMaskingIsOff)
{
    EXPECT_THAT(exporting("--out o.jsonl --no-mask").out, mentions("unmasked"));
    const QByteArrayList lines = work.read("o.jsonl").trimmed().split('\n');
    ASSERT_EQ(lines.size(), 2);
    const QJsonDocument first = QJsonDocument::fromJson(lines[0]);
    EXPECT_EQ(first["text"].toString(), "=1+1, \"sì\"\nscrivi a ada@example.org");
    EXPECT_EQ(first["tags"], QJsonArray{"odd"});
    EXPECT_EQ(first["gender"].toString(), "F");
    EXPECT_TRUE(QJsonDocument::fromJson(lines[1])["note"].isNull());
}

TEST_F(ExportCommand, AFolderHasAFileForEachDocumentAndIsNeverMixedWithAnother)
{
    EXPECT_EQ(exporting("--out texts").status, 0);
    const QStringList files{"1_1.txt", "2_%2E.%2F2.txt", "metadata.csv"};
    EXPECT_EQ(work.files("texts"), files);
    EXPECT_EQ(work.read("texts/" + files[1]), "tel. <PHONE/>");
    EXPECT_THAT(QString(work.read("texts/metadata.csv")), mentions("ask <EMAIL/>,1_1.txt"));
    const Finished again = exporting("--out texts --no-mask");
    EXPECT_EQ(again.status, 1);
    EXPECT_THAT(again.err, mentions("not an empty folder"));
    EXPECT_EQ(work.read("texts/" + files[1]), "tel. <PHONE/>");
}

TEST_F(ExportCommand, RefusalsWriteNothing)
{
    const QStringList before = work.files();
    EXPECT_THAT(exporting("--out o.xlsx").err, mentions(".csv or .jsonl"));
    EXPECT_THAT(exporting("--out s.ductus --format csv").err, mentions("holds the corpus or a study"));
    EXPECT_THAT(exporting("--out o.csv --where tag:od").err, mentions("Did you mean “odd”"));
    EXPECT_EQ(work.files(), before);
}

} // namespace
} // namespace ductus
