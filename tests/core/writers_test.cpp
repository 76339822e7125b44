#include "core/base/files.h"
#include "core/base/wording.h"
#include "core/formats/predictions/predictions.h"
#include "core/report/blocks/table_writers.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

Table twoRowTable()
{
    return {"id",
            "Title",
            "A note.",
            {{"Class"}, {"Count"}, {"Δ"}},
            {{{textCell("北京"), countCell(12345), signedCell(-0.123456, 3)}},
             {{textCell("a, \"b\""), countCell(7), missingCell()}}}};
}

TEST(TableWriters, CsvHasPlainFullNumbersAndNothingForUndefinedOnes)
{
    EXPECT_EQ(delimitedText(twoRowTable()), "Class,Count,Δ\r\n北京,12345,-0.123456\r\n\"a, \"\"b\"\"\",7,\r\n");
    EXPECT_THAT(delimitedText(twoRowTable(), '\t'), mentions("北京\t12345\t-0.123456\r\n"));
}

TEST(TableWriters, FormulasStayTextInASpreadsheet)
{
    for (const QString formula : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1"}) {
        const Table table{.headings = {{formula}}, .rows = {{{textCell(formula)}}}};
        EXPECT_EQ(delimitedText(table), ('\'' + formula + "\r\n").repeated(2));
    }
    EXPECT_EQ(spreadsheetField("LargeTest+"), "LargeTest+");
}

TEST(TableWriters, NoTextCanBreakOutOfItsField)
{
    for (const QString text : {"a,=1", "a;=1", "a\n=1"})
        EXPECT_EQ(spreadsheetField(text), '"' + text + '"');
    EXPECT_EQ(spreadsheetField("a\t=1", '\t'), "\"a\t=1\"");
}

TEST(TableWriters, ATerminalGetsColumnsAlignedByWidthAndDashes)
{
    EXPECT_EQ(alignedText(twoRowTable()), "Title\n"
                                          "  Class    Count       Δ\n"
                                          "  北京    12,345  −0.123\n"
                                          "  a, \"b\"       7       –\n"
                                          "A note.\n");
}

TEST(TableWriters, ATerminalGetsNoControlCharacters)
{
    const Table table{.headings = {{"a\nb"}}, .rows = {{{textCell("\x1b[2J")}}}};
    EXPECT_EQ(alignedText(table), "\n  a b\n  \ufffd[2J\n");
}

TEST(Predictions, SpellOutSomeoneElseAndLeaveNoAnswerEmpty)
{
    const Staged staged({{"test", "FFM", "M!?"}});
    auto run = *staged.runs[0];
    EXPECT_EQ(predictionsTsv(staged.corpus, run, {}), "id\tpredicted\tscore\n0\tM\t\n1\t<UNK>\t\n2\t\t\n");
    run.confidences = {0.5, -0.25, 0};
    EXPECT_EQ(predictionsTsv(staged.corpus, run, {}),
              "id\tpredicted\tscore\n0\tM\t0.500000\n1\t<UNK>\t-0.250000\n2\t\t0.000000\n");
}

TEST(Predictions, UseKeysWhereIdsRepeat)
{
    const TempFolder folder;
    writeGxgCorpus(folder);
    const CorpusPtr corpus = corpusAt(folder.path("Training"));
    EXPECT_THAT(QString(predictionsTsv(*corpus, *trainAll(*corpus).at(0), {})),
                testing::AllOf(mentions("\nblog.txt#100\t"), mentions("\nnews.txt#100\t")));
}

TEST(Predictions, StayInTheirFolderWhateverATaskIsCalled)
{
    const TempFolder folder;
    const Staged staged({{"../up", "FM", "FM"}, {"%2E.%2Fup", "FM", "FM"}});
    writeOutput({folder.path("out")}, Purpose::Predictions, predictionFiles(staged.corpus, staged.runs, {}),
                Job());
    EXPECT_THAT(folder.files(), testing::ElementsAre("out/%252E.%252Fup.tsv", "out/%2E.%2Fup.tsv"));
}

TEST(Wording, NumbersHaveNoSignedZeroAndPValuesNoLeadingOne)
{
    EXPECT_EQ(formatSigned(-0.0004, 3), "0.000");
    EXPECT_EQ(formatSigned(0.0004, 3), "0.000");
    EXPECT_EQ(formatSigned(0.25, 2), "+0.25");
    EXPECT_EQ(pValueClause(0.0444), "p = .044");
    EXPECT_EQ(pValueClause(0.0009), "p < .001");
    EXPECT_EQ(formatPValue(undefined), "–");
}

} // namespace
} // namespace ductus
