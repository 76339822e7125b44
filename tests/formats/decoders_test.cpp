#include "core/formats/decoders/decoder.h"
#include "tests/support/office_files.h"
#include "tests/support/program.h"
#include "tests/support/source_fixture.h"

namespace ductus {
namespace {

using testing::Contains;
using testing::ElementsAre;

class Decoders : public SourceFixture {
protected:
    DecodedFile decoded(const QString& name, const QByteArray& bytes, const DecodingOptions& options = {}) const
    {
        return decodeFile(identifiedFile(folder.write(name, bytes), options, Job(1)), options, Job(1));
    }
    static QByteArray tei(const QByteArray& body, const QByteArray& author = "Ann",
                          const QByteArray& doctype = {})
    {
        return doctype + "<TEI xml:lang='it'><teiHeader><titleStmt><title>A\n title</title><author>" + author +
               "</author></titleStmt><bibl><author>Editor</author></bibl></teiHeader><text><front><p>By "
               "Ann</p></front><body>" +
               body + "</body></text></TEI>";
    }
};

TEST_F(Decoders, AWorkbooksCellsAreAsTheyShow)
{
    const DecodedFile sheet = decoded(
        "a.xlsx",
        workbookOf(
            {{"S", "<sheetData><row r='2'><c r='A2' t='s'><v>0</v></c><c "
                   "r='C2'><v>1.0</v></c><c><v>0.30000000000000004</v></c>"
                   "<c s='1'><v>43831</v></c><c t='b'><v>1</v></c><c "
                   "t='str'><f>A1</f><v>x</v></c><c><v>811156813181841408</v></c></row>"
                   "<row r='5'><c r='B5'><v>5.014366382E9</v></c></row></sheetData><mergeCell ref='C2:C5'/>"}},
            "<si><r><t>a_x000D_\n</t></r><r><t>b</t></r><rPh><t>no</t></rPh></si>"));
    ASSERT_EQ(sheet.rows.size(), 2U);
    EXPECT_THAT(sheet.rows[0].cells.toList(),
                ElementsAre("a\nb", "", "1", "0.3", "2020-01-01", "TRUE", "x", "811156813181841408"));
    EXPECT_EQ(sheet.rows[1].line, 5);
    EXPECT_EQ(sheet.rows[1].cells.toList().join('|'), "|5014366382|1|||||");
}

TEST_F(Decoders, AWorkbookIsTheSameCorpusAsItsCsv)
{
    const CorpusPtr workbook =
        readFile("a.xlsx", xlsxOf({"My data", "", "|id|text|label", "|1|\"a\"\nb|x", "|2|c|y"}));
    const CorpusPtr csv = readFile("a.csv", "id,text,label\n1,\"\"\"a\"\"\nb\",x\n2,c,y\n");
    EXPECT_EQ(textsOf(*workbook), textsOf(*csv));
    EXPECT_EQ(workbook->ids, csv->ids);
    EXPECT_EQ(valuesOf(*workbook, "label"), valuesOf(*csv, "label"));
    EXPECT_EQ(workbook->reading.tables.at(0).headerLine, 3);
    EXPECT_EQ(read()->hash, csv->hash);
}

TEST_F(Decoders, SeveralSheetsOfDataAreAQuestion)
{
    const QByteArray first = sheetOf({"text|label", "a|x", "b|y"});
    folder.write("a.xlsx", workbookOf({{"One", first}, {"Two", sheetOf({"text|label", "c|x"})}}));
    EXPECT_EQ(question().option, ReadingOption::Sheet);
    for (const char* sheet : {"Two", "2"})
        EXPECT_THAT(textsOf(*read({.sheet = sheet})), ElementsAre("c"));
    folder.write("a.xlsx", workbookOf({{"About", sheetOf({"Notes"})}, {"One", first}}));
    EXPECT_THAT(read()->warnings, Contains(warnsAt("a.xlsx", 0, "only “One”")));
}

TEST_F(Decoders, CorpusGoldAndPredictionsCanAllBeWorkbooks)
{
    folder.write("c/train.xlsx", xlsxOf({"id|text|label", "1|a|x", "2|b|y"}));
    folder.write("c/test.xlsx", xlsxOf({"id|text", "3|c", "4|d"}));
    folder.write("c/gold.xlsx", xlsxOf({"id|label", "4|y", "3|x"}));
    folder.write("team.xlsx", xlsxOf({"idtwitter|label", "3|x", "4|x"}));
    EXPECT_EQ(runDuctus(folder, {"score", "c", "team.xlsx", "--json"})
                  .json()
                  .value("results")[0]["accuracy"]
                  .toDouble(),
              0.5);
}

TEST_F(Decoders, WordProcessorsGiveTheBodyWithChangesAccepted)
{
    const QByteArray docx = docxOf(
        "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>Per</w:t></w:r><w:ins><w:t>ché </w:t></w:ins>"
        "<w:del><w:delText>no</w:delText></w:del><w:tab/><w:t>a</w:t><w:br/></w:p><w:p><w:t>b</w:t></w:p>");
    EXPECT_EQ(decoded("a.docx", docx).text, "Perché \ta\n\nb\n");
    EXPECT_EQ(
        decoded("a.odt",
                zipOf({{"content.xml",
                        "<d>\n <h>One</h>\n <p>a\n b<s c='2'/>c<note><p>no</p></note><line-break/>d</p></d>"}}))
            .text,
        "One\na b  c\nd\n");
}

TEST_F(Decoders, AFolderMayMixKindsOfDocument)
{
    folder.write("ann/1.docx", docxOf("<w:p><w:t>one</w:t></w:p>"));
    folder.write("ann/~$1.docx", "lock");
    folder.write("ann/2.pdf", pdfOf({"two", "more"}));
    folder.write("bob/3.html", "<meta charset=latin1><title>no</title><p>tr\xE9<blockquote>q</blockquote>");
    folder.write("bob/4.txt", "four");
    folder.write("bob/4.pdf", pdfOf({"its original"}));
    folder.write("bob/5.doc", "\xD0\xCF\x11\xE0");
    const CorpusPtr corpus = read();
    EXPECT_THAT(textsOf(*corpus), ElementsAre("one\n", "two\nmore\n", "tré\n\nq", "four"));
    EXPECT_THAT(valuesOf(*corpus, "label"), ElementsAre("ann", "ann", "bob", "bob"));
    EXPECT_THAT(corpus->warnings, Contains(warnsAt("5.doc", 1, "--convert-to docx")));
    EXPECT_THAT(corpus->reading.skippedFiles, ElementsAre("bob/4.pdf", "bob/5.doc"));
}

TEST_F(Decoders, TeiGivesTheAuthorsOwnTextAndItsHeader)
{
    folder.write("ENG1_x.xml", tei("<div><head>I</head>\n<p>A  <hi>b</hi>c<note>no</note> "
                                   "<choice><sic>teh</sic><corr>the</corr></choice> wo\n"
                                   "<lb break='no'/> rd</p><l>v</l></div>",
                                   "<forename>Ann</forename><surname>Lee</surname>"));
    folder.write("ENG2_y.xml", tei("<p>d</p>", "Bob"));
    const CorpusPtr corpus = read();
    EXPECT_EQ(corpus->text(0), "I\nA bc teh word\nv\n");
    EXPECT_THAT(valuesOf(*corpus, corpus->target), ElementsAre("Ann Lee", "Bob"));
    EXPECT_EQ(valuesOf(*corpus, "title")[0], "A title");
    EXPECT_EQ(corpus->language, "it");
}

TEST_F(Decoders, EntitiesAreNeverLoadedOrMultiplied)
{
    const QByteArray outside = folder.write("outside.txt", "other text").toUtf8();
    const QByteArray doctype =
        "<!DOCTYPE TEI SYSTEM 'tei.dtd' [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'><!ENTITY x SYSTEM '" + outside +
        "'>]>";
    EXPECT_EQ(decoded("a.xml", tei("<p>&a; caf&eacute;</p>", "Ann", doctype)).text, "ha café\n");
    for (const char* body : {"<p>&x;</p>", "<p>&b;</p>"})
        EXPECT_TRUE(failsWith("never loaded", [&] { decoded("a.xml", tei(body, "Ann", doctype)); }));
}

TEST_F(Decoders, LimitsAreRefusedByName)
{
    EXPECT_TRUE(failsWith("deeper than the limit of 80",
                          [&] { decoded("a.docx", docxOf(QByteArray("<a>").repeated(5000))); }));
    EXPECT_TRUE(failsWith("limit of 10,000,000 cells", [&] {
        decoded("a.xlsx", workbookOf({{"S", QByteArray("<row><c r='A1'><v>1</v></c></row>").repeated(700) +
                                                "<row><c r='XFD1'><v>1</v></c></row>"}}));
    }));
    EXPECT_TRUE(failsWith("limit of 10,000,000 cells", [&] {
        decoded("a.xlsx", workbookOf({{"S", QByteArray("<c/>").repeated(10'000'001)}}));
    }));
    EXPECT_TRUE(failsWith("limit of 10,000 pages", [&] { decoded("a.pdf", pdfOf(QByteArrayList(10'001))); }));
    EXPECT_TRUE(failsWith("expands to more than the limit", [&] {
        decoded("a.odt", zipOf({{"content.xml", QByteArray(257 << 20, ' ')}}));
    }));
}

TEST_F(Decoders, WhatIsNotReadSaysHowToConvertIt)
{
    EXPECT_TRUE(failsWith("to_csv", [&] { readFile("a.parquet", "PAR1"); }));
    EXPECT_TRUE(failsWith("Save it as .xlsx", [&] { readFile("a.xls", "\xD0\xCF\x11\xE0"); }));
    EXPECT_TRUE(failsWith("scanned", [&] { readFile("a.pdf", pdfOf({""})); }));
    EXPECT_TRUE(failsWith("damaged", [&] { readFile("a.xlsx", xlsxOf({"text", "a"}).left(90)); }));
}

} // namespace
} // namespace ductus
