#include "tests/support/program.h"
#include "tests/support/source_fixture.h"

#include <QFile>

namespace ductus {
namespace {

using testing::Contains;
using testing::ElementsAre;

using TableLayouts = SourceFixture;

TEST_F(TableLayouts, NeedNoHeaderAndTakeAnyUsualDelimiter)
{
    for (const QByteArray form : {"{t}\t{a}", "{a},\"{t}; yes, so\"", "{n};{a};{t}, so", "{n}|{t}|{a}"}) {
        folder.write("train.csv", lines(form, 20));
        folder.write("test.csv", lines(form, 6, 21));
        EXPECT_EQ(testTask(*read()), "20/6 ann bob") << form.toStdString();
        EXPECT_EQ(read()->reading.tables.at(0).headerLine, 0);
    }
    EXPECT_EQ(read()->ids[0], "21");
    EXPECT_EQ(read({.roles = {.id = noRole}})->ids[0], "1");
}

TEST_F(TableLayouts, ColumnsGoByNumberWhereTheChoiceIsNotSure)
{
    folder.write("a.tsv", lines("{b}\t{a}\t{t}", 10));
    EXPECT_EQ(question().option, ReadingOption::Target);
    EXPECT_THAT(read({.roles = {.target = "2"}})->classes().values, ElementsAre("ann", "bob"));
    folder.write("a.tsv", lines("{t}\t{t} Again.\t{a}", 10));
    EXPECT_TRUE(failsWith("by number, from 1 to 3", [&] { read(); }));
    EXPECT_THAT(read({.roles = {.text = "2"}})->text(0), mentions("Again"));
    EXPECT_EQ(read({.roles = {.text = "2"}, .layout = {.header = Header::Present}})->size(), 9);
}

TEST_F(TableLayouts, AClassMayBeNamedLikeAHeading)
{
    EXPECT_EQ(readFile("a.tsv", lines("news\t{t}", 3) + lines("review\t{t}", 3, 4))->size(), 6);
}

TEST_F(TableLayouts, MayBeInTextFilesWithHeadingsOfTheirOwn)
{
    folder.write("task_train.txt", "Tweet index\tLabel\tTweet text\n" + lines("{n}\t{b}\t{t}", 20));
    folder.write("task_test.txt", "Tweet index\tLabel\tTweet text\n" + lines("{n}\t{b}\t{t}", 6, 31));
    EXPECT_EQ(testTask(*read()), "20/6 0 1");
    EXPECT_EQ(read()->ids[0], "31");
    EXPECT_EQ(readFile("all.txt", lines("{b}\t{t}", 8))->size(), 8);
}

TEST_F(TableLayouts, GoldMayRepeatTheTextAndShowsWhatIsToBePredicted)
{
    folder.write("train.csv", "id,text,irony,topic\n" + lines("{n},{t},{b},{a}", 20));
    folder.write("test.csv", "id,text,topic\n" + lines("{n},{t},{a}", 10, 100));
    const QByteArray gold =
        "id,text,irony,topic\n" + lines("{n},{t},{b},{a}", 5, 105) + lines("{n},{t},{b},{a}", 5, 100);
    const QString path = folder.write("test_gold.csv", gold);
    const CorpusPtr corpus = read();
    EXPECT_EQ(testTask(*corpus), "20/10 0 1");
    EXPECT_EQ(valuesOf(*corpus, "irony").mid(0, 2), (QStringList{"1", "0"}));
    EXPECT_THAT(corpus->reading.labelFiles, ElementsAre("test_gold.csv"));
    QFile::rename(path, folder.path("test_run1.csv"));
    EXPECT_TRUE(failsWith("put “gold” in its name", [&] { read(); }));
}

TEST_F(TableLayouts, GoldMayLieBesideAnUnsplitFile)
{
    folder.write("dataset.jsonl", lines(R"({"id": "{n}", "text": "{t}"})", 10));
    folder.write("test-truth.jsonl", lines(R"({"id": "{n}", "label": {b}})", 10));
    EXPECT_EQ(valuesOf(*read(), "label").join(""), "0101010101");
}

TEST_F(TableLayouts, MinusOneHidesLabelsUnlessItIsAClass)
{
    folder.write("train.csv", "text,label\n" + lines("{t},{b}", 4));
    folder.write("test.csv", "text,label\n" + lines("{t},-1", 2));
    EXPECT_EQ(testTask(*read()), "4/2");
    folder.write("train.csv", "text,label\na,1\nb,-1\n");
    EXPECT_EQ(testTask(*read()), "2/2 -1");
}

TEST_F(TableLayouts, OrangesHeaderRowsAreNoDocuments)
{
    for (const QByteArray header :
         {"Who\tText\tTopic\nd\tstring\td\nclass\tinclude=True\t\n", "cD#Who\tmS#Text\tTopic\n"}) {
        const CorpusPtr corpus = readFile("c.tab", header + lines("{a}\t{t}\t{b}", 20));
        EXPECT_EQ(corpus->size(), 20);
        EXPECT_THAT(corpus->classes().values, ElementsAre("ann", "bob"));
    }
}

TEST_F(TableLayouts, SeveralLabelsInACellAreAQuestion)
{
    folder.write("c.tsv", "text\tlabels\na\t0\nb\t1\nc\t0,1\nd\t2\n");
    EXPECT_EQ(question().option, ReadingOption::OneVsRest);
    EXPECT_THAT(valuesOf(*read({.roles = {.oneVsRest = "1"}}), "labels"),
                ElementsAre("not 1", "1", "1", "not 1"));
    EXPECT_EQ(read({.roles = {.keptLabels = {"0,1"}}})->classes().values.size(), 4);
    EXPECT_EQ(readFile("c.tsv", "text\tauthor\na\tLee, Ann\nb\tLee, Bob\nc\tLee\n")->size(), 3);
}

TEST_F(TableLayouts, BadIdsAreMendedWithAWarning)
{
    const CorpusPtr corpus = readFile("a.csv", "id,text\n7,a\n7,b\n,c\n1.25E+18,d\n1.25E+18,e\n");
    EXPECT_THAT(corpus->ids, ElementsAre("7", "7~2", "line-4", "1.25E+18", "1.25E+18~2"));
    EXPECT_EQ(valuesOf(*corpus, "doc_id")[1], "7");
    EXPECT_THAT(corpus->warnings, Contains(warnsAt("a.csv", 3, "repeated in 3 rows")));
    EXPECT_THAT(corpus->warnings, Contains(warnsAt("a.csv", 5, "rounded")));
}

TEST_F(TableLayouts, PandasIndexIsTheIdUnlessThereIsAnother)
{
    const QString plain = readFile("a.csv", "id,text,label\n" + lines("x{n},{t},{a}", 4, 0))->hash;
    EXPECT_EQ(readFile("a.csv", ",id,text,label\n" + lines("{n},x{n},{t},{a}", 4, 0))->hash, plain);
    EXPECT_THAT(readFile("a.csv", ",text,label\n" + lines("{n},{t},{a}", 4, 0))->ids,
                ElementsAre("0", "1", "2", "3"));
    folder.write("p.csv", ",prediction\n" + lines("{n},{a}", 4, 0));
    EXPECT_EQ(runDuctus(folder, {"score", "a.csv", "p.csv", "--json"})
                  .json()
                  .value("results")[0]["accuracy"]
                  .toDouble(),
              1);
}

TEST_F(TableLayouts, TextIsKeptAsTyped)
{
    EXPECT_THAT(textsOf(*readFile("a.csv", "id,text\n1,  a \n2,\" b\"\n")), ElementsAre("  a ", " b"));
    EXPECT_THAT(textsOf(*readFile("a.csv", "id, text\n1, a\n2, \"b\"\n")), ElementsAre("a", "b"));
    EXPECT_THAT(textsOf(*readFile("a.tsv", "id\ttext\n1\ta\r b\n2\tc\n")), ElementsAre("a\n b", "c"));
    EXPECT_THAT(textsOf(*readFile("a.tsv", "id\ttext\n1\t\"Veni\"\n2\t\"a\" and \"b\"\n")),
                ElementsAre("\"Veni\"", "\"a\" and \"b\""));
}

TEST_F(TableLayouts, NaCanBeKeptAsAClass)
{
    folder.write("a.csv", "label,text\nEU,a\nNA,b\nSA,c\nEU,d\n");
    EXPECT_THAT(read()->classes().values, ElementsAre("EU", "SA"));
    EXPECT_THAT(read({.roles = {.keptLabels = {"NA"}}})->classes().values, ElementsAre("EU", "NA", "SA"));
}

TEST_F(TableLayouts, ASplitIsUsedOrItsUnknownValueIsNamed)
{
    const auto rows = [](const QByteArray& name) -> QByteArray {
        return "text,label,split\n" + lines("{t},{a}," + name, 4) + lines("{t},{a},test", 2);
    };
    EXPECT_EQ(testTask(*readFile("a.csv", rows("addestramento"))), "4/2 ann bob");
    EXPECT_TRUE(failsAt({"a.csv", 2}, "“lernen”", [&] { readFile("a.csv", rows("lernen")); }));
    EXPECT_THAT(read({.roles = {.split = question().example}})->taskNames(), ElementsAre("cv"));
}

TEST_F(TableLayouts, AListOfPostsIsJoinedAsInPan2023)
{
    folder.write(
        "train_text.json",
        lines(
            R"({"twitter user id": "u{n}", "texts": [{"text": "a"}, {"text": "b"}], "tweet ids": [{"tweet id": "1"}]})",
            4));
    folder.write("train_truth.json", lines(R"({"twitter user id": "u{n}", "class": "{a}"})", 4));
    const CorpusPtr corpus = read();
    EXPECT_THAT(corpus->ids, ElementsAre("u1", "u2", "u3", "u4"));
    EXPECT_EQ(corpus->text(0), "a\n\nb");
    EXPECT_THAT(corpus->classes().values, ElementsAre("ann", "bob"));
    EXPECT_EQ(readFile("a.jsonl", R"({"text": ["say \"hi\"", "two"]})")->text(0), "say \"hi\"\n\ntwo");
}

TEST_F(TableLayouts, TheReadingIsToldAndKeptInTheStudy)
{
    folder.write("c/a.tsv", lines("{t}\t{a}", 6));
    folder.write("c/notes.bin", "x");
    EXPECT_THAT(runDuctus(folder, {"inspect", "c", "--study", "s.ductus"}).out,
                mentions("a.tsv: separated by tabs, no header, text from “column_1”"));
    const QJsonValue reading = runDuctus(folder, {"inspect", "s.ductus", "--json"}).json().value("reading");
    EXPECT_EQ(reading["tables"][0]["text"].toString(), "column_1");
    EXPECT_EQ(reading["skipped_files"][0].toString(), "notes.bin");
    EXPECT_THAT(runDuctus(folder, {"run", "c", "--recipe", "majority"}).err,
                mentions("The target is “column_2”"));
}

TEST_F(TableLayouts, TheCommandLineAddsTheFlagThatMendsAFault)
{
    folder.write("c.tsv", "text\tlabels\na\t0\nb\t1\nc\t0,1\n");
    EXPECT_THAT(runDuctus(folder, {"inspect", "c.tsv", "--json"}).json().value("error")["message"].toString(),
                mentions("--one-vs-rest 0"));
    EXPECT_EQ(runDuctus(folder, {"export", "c.tsv", "--one-vs-rest", "0", "--source-format", "table",
                                 "--format", "jsonl", "--out", "o"})
                  .status,
              0);
    EXPECT_TRUE(folder.read("o").startsWith('{'));
}

TEST_F(TableLayouts, WhatRAndPandasWriteByDefaultIsReadOrExplained)
{
    const CorpusPtr corpus =
        readFile("r.tsv", "\"text\"\t\"label\"\n" + lines("\"{n}\"\t\"{t}\"\t\"{a}\"", 3, 5));
    EXPECT_THAT(corpus->ids, ElementsAre("5", "6", "7"));
    EXPECT_THAT(valuesOf(*corpus, "label"), ElementsAre("ann", "bob", "ann"));
    EXPECT_TRUE(
        failsWith("orient=", [&] { readFile("a.json", R"({"text": {"0": "a"}, "label": {"0": "x"}})"); }));
}

TEST_F(TableLayouts, SlipsInKeywordsAreMendedOrNamed)
{
    const CorpusPtr corpus =
        readFile("a.csv", "text,label,split\na,ann,train.\nb,ann.,ｔｒａｉｎ\nc,ann,test\n");
    EXPECT_THAT(valuesOf(*corpus, "set"), ElementsAre("training", "training", "test"));
    EXPECT_THAT(corpus->warnings, Contains(warnsAt("a.csv", 3, "may mean the same")));
}

TEST_F(TableLayouts, TheGroupGoesByNumberToo)
{
    EXPECT_THAT(
        readFile("a.csv", "text,label,site\n" + lines("{t},{a},{b}", 8), {.group = "3"})->groups.attributes,
        ElementsAre("site"));
}

} // namespace
} // namespace ductus
