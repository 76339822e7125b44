#include "core/formats/tables/records.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::ElementsAre;

Records recordsOf(const QString& text)
{
    return parseRecords("t", text, hasAnyHeading({"id", "text"}));
}

/// Each row as its line and its cells, separated by bars.
QStringList rowsOf(const QString& text)
{
    QStringList rows;
    for (const Records::Row& row : recordsOf(text).rows)
        rows.append(QString::number(row.line) + '|' + row.cells.toList().join('|'));
    return rows;
}

TEST(Records, EveryWayOfSavingGivesTheSameCells)
{
    for (const QString text :
         {"id,text\n1,\"a, b\"\n", "ID;Text\n1;a, b", "id\ttext\n1\ta, b\n\n",
          " id , text \n 1 , \"a, b\" \n,\n", "\"id\"\t\"text\"\n\"1\"\t\"a, b\"", "id;text;;\n1;a, b;;\n;;;\n",
          "My data, 2018\n\nid,text\n1,\"a, b\"", "sep=;\nid;text\n1;a, b", R"({"id": 1, "text": "a, b"})",
          "[\n{\"id\": 1,\n\"text\": \"a, b\"}]"}) {
        SCOPED_TRACE(text.toStdString());
        const Records records = recordsOf(text);
        ASSERT_EQ(records.rows.size(), 1U);
        EXPECT_THAT(records.rows[0].cells.toList(), ElementsAre("1", "a, b"));
        EXPECT_EQ(records.column({"body", "text"}), 1);
        EXPECT_FALSE(headingsIn(text, hasAnyHeading({"text"})).isEmpty());
    }
}

TEST(Records, RowsKnowTheLineOnWhichTheyBegin)
{
    EXPECT_THAT(rowsOf("id,text\n\n1,\"a\n\n\"\"b\"\"\"\n2,c"), ElementsAre("3|1|a\n\n\"b\"", "6|2|c"));
    EXPECT_THAT(rowsOf("id\ttext\n1\t\"a\nb\"\n2\tc"), ElementsAre("2|1|a\nb", "4|2|c"));
}

TEST(Records, QuotationMarksInPlainTsvDoNotSwallowRows)
{
    EXPECT_THAT(rowsOf("id\ttext\n1\t\"open\n2\tplain\n3\tclosed\""),
                ElementsAre("2|1|\"open", "3|2|plain", "4|3|closed\""));
}

TEST(Records, ATableNeedNotHaveAHeader)
{
    EXPECT_THAT(recordsOf("1;F;0,5\n2;M;0,25").headings, testing::IsEmpty());
    EXPECT_THAT(rowsOf("1;F;0,5\n2;M;0,25"), ElementsAre("1|1|F|0,5", "2|2|M|0,25"));
}

TEST(Records, JsonKeepsLargeIdsAndNamesNestedKeys)
{
    const QString text =
        "{\"id\": 9007199254740993, \"p\": {\"F\": 0.25}}\n{\"id\": \"e\\u0301\", \"x\": null}";
    EXPECT_THAT(recordsOf(text).headings, ElementsAre("id", "p.F", "x"));
    EXPECT_THAT(rowsOf(text), ElementsAre("1|9007199254740993|0.25|", "2|é||"));
}

TEST(Records, WhatCouldBeMisreadIsRefusedWithItsLine)
{
    EXPECT_TRUE(failsAt({"t", 3}, "3 cells", [] { recordsOf("id,text\n1,a\n2,b, c"); }));
    EXPECT_TRUE(failsAt({"t", 3}, "1 cell", [] { recordsOf("id,text\n1,a\nb"); }));
    EXPECT_TRUE(failsAt({"t", 2}, "never closed", [] { recordsOf("id,text\n1,\"a\n2,b"); }));
    EXPECT_TRUE(failsAt({"t", 2}, "not valid JSON", [] { recordsOf("{\"id\": 1}\n{\"id\": "); }));
    EXPECT_TRUE(failsAt({"t", 1}, "Two columns", [] { recordsOf("id,ID\n1,2").column({"id"}); }));
    EXPECT_THAT(recordsOf("Title\nid,text\n1,a").warnings, ElementsAre(warnsAt("t", 2, "title")));
}

TEST(Records, NumbersAndIdsSurviveASpreadsheet)
{
    EXPECT_EQ(numberIn(" -0,25 "), -0.25);
    EXPECT_EQ(numberIn("1e-3"), 0.001);
    for (const char* text : {"1,000.5", "nan", "inf", "", "F"})
        EXPECT_EQ(numberIn(text), std::nullopt) << text;
    EXPECT_EQ(idIn(" 12.0"), "12");
    EXPECT_EQ(idIn("12.01"), "12.01");
}

TEST(Records, QuotingIsDecidedOnceForAFile)
{
    EXPECT_THAT(rowsOf("id\ttext\tx\n1\t\"open\ty\n2\tplain\n3\tclosed\"\ty"),
                ElementsAre("2|1|\"open|y", "3|2|plain|", "4|3|closed\"|y"));
    EXPECT_THAT(rowsOf("\"id\"\t\"text\"\n1\t\"say \\\"no\\\"\""), ElementsAre("2|1|say \"no\""));
    EXPECT_THAT(rowsOf("id,text\n1,a 5\" disk"), ElementsAre("2|1|a 5\" disk"));
    EXPECT_THAT(recordsOf("id,text\n1,\"a\n2,b\n3,c\"").warnings,
                ElementsAre(warnsAt("t", 2, "look like rows")));
    EXPECT_THAT(recordsOf("id,text\n1,\"a\nwell, b\"").warnings, testing::IsEmpty());
}

TEST(Records, JsonIsReadAsPythonWritesIt)
{
    EXPECT_THAT(
        rowsOf(
            R"({"a": 18446744073709551001, "b": NaN, "c": -Infinity, "d": 2.0, "e": 1e-3, "f": [1, {"g": true}]})"),
        ElementsAre(R"(1|18446744073709551001||-Infinity|2|0.001|[1,{"g":true}])"));
    const QString halves = "{\"a\": \"\\ud83d\\ude00 \\\\ud83d\"}\n{\"a\": \"\\ud83d x \\ude00\"}";
    EXPECT_THAT(rowsOf(halves), ElementsAre("1|😀 \\ud83d", "2|\ufffd x \ufffd"));
    EXPECT_THAT(recordsOf(halves).warnings, ElementsAre(warnsAt("t", 2, "U+FFFD")));
    EXPECT_THAT(rowsOf("{\"v\": {\"w\": 1}, \"data\": [\n{\"a\": 1},\n{\"a\": 2}], \"n\": 2}"),
                ElementsAre("2|1", "3|2"));
}

TEST(Records, BadJsonIsRefusedWithItsLine)
{
    EXPECT_TRUE(failsAt({"t", 3}, "not valid JSON", [] { recordsOf("[{\"a\": \"x\\ny\"},\n{\"a\": 2},\n]"); }));
    EXPECT_TRUE(failsAt({"t", 2}, "not a JSON object", [] { recordsOf("[{\"a\": 1},\n2]"); }));
    EXPECT_TRUE(failsAt({"t", 1}, "limit of 100", [] { recordsOf("{\"a\":" + QString(100'000, '[')); }));
}

} // namespace
} // namespace ductus
