#include "tests/support/program.h"
#include "tests/support/source_fixture.h"

#include <QFile>

namespace ductus {
namespace {

using testing::Contains;
using testing::ElementsAre;

class TextLayouts : public SourceFixture {
protected:
    void writeAll(const QStringList& paths) const
    {
        for (const QString& path : paths)
            folder.write(path, "Of the river.\n");
    }
};

TEST_F(TextLayouts, ParallelFilesAreJoinedByLineAndSoArePredictions)
{
    folder.write("c/train_text.txt", lines("{t}\r so", 20));
    folder.write("c/train_labels.txt", lines("{b}", 20));
    folder.write("c/test_text.txt", lines("{t}", 6));
    folder.write("c/test_labels.txt", lines("{b}", 6));
    EXPECT_EQ(testTask(*read()), "20/6 0 1");
    folder.write("c/mapping.txt", "0\tanger\n1\tjoy");
    EXPECT_EQ(testTask(*read()), "20/6 anger joy");
    folder.write("pred.txt", lines("{b}", 6));
    EXPECT_EQ(runDuctus(folder, {"score", "c", "pred.txt", "--json"})
                  .json()
                  .value("results")[0]["accuracy"]
                  .toDouble(),
              1);
    folder.write("pred.txt", lines("{b}", 5));
    EXPECT_THAT(runDuctus(folder, {"score", "c", "pred.txt"}).err, mentions("5 answers and no ids"));
    folder.write("c/test_labels.txt", lines("{b}", 5));
    EXPECT_TRUE(failsWith("5 lines, but c/test_text.txt has 6", [&] { read(); }));
}

TEST_F(TextLayouts, FastTextHasItsLabelsInItsLines)
{
    folder.write("a.train", lines("__label__{a}\t{t}", 20));
    folder.write("a.test", lines("{t} __label__{a}", 6));
    EXPECT_EQ(testTask(*read()), "20/6 ann bob");
    EXPECT_EQ(read()->text(0), "We walked to the river on day 1 of May.");
    folder.write("a.test", "__label__ann __label__bob both\n");
    EXPECT_EQ(question().option, ReadingOption::OneVsRest);
    EXPECT_THAT(valuesOf(*readFile("a.csv", lines("__label__{a};{t}", 4)), "label"),
                ElementsAre("ann", "bob", "ann", "bob"));
}

TEST_F(TextLayouts, AFewFilesOfManyLikeLinesAreAQuestion)
{
    folder.write("pos.txt", lines("{t}", 1000));
    folder.write("neg.txt", lines("{t}", 1000));
    const CorpusPtr byLine = read({.layout = {question().example}});
    EXPECT_EQ(byLine->size(), 2000);
    EXPECT_THAT(byLine->classes().values, ElementsAre("neg", "pos"));
    EXPECT_EQ(read({.layout = {"texts"}})->size(), 2);
}

TEST_F(TextLayouts, OneClassOrUnreadLabelsAreAQuestion)
{
    writeAll({"a.txt", "b.txt"});
    const QString labels = folder.write("labels.csv", "key,label\nx,F\ny,M\n");
    EXPECT_TRUE(failsAt({"labels.csv"}, "names none", [&] { read(); }));
    folder.write("labels.csv", "a.txt,F\nb.txt,M\n");
    EXPECT_THAT(valuesOf(*read(), "label"), ElementsAre("F", "M"));
    QFile::remove(labels);
    writeAll({"more/c.txt"});
    EXPECT_TRUE(failsWith("only one class", [&] { read(); }));
}

TEST_F(TextLayouts, JgaapsListNamesFilesOnAnotherComputer)
{
    writeAll({"ann0.txt", "bob0.txt", "q.txt"});
    folder.write("load.csv", ",/x/corpus/q.txt,Q\nann,/x/corpus/ann0.txt\nbob,C:\\x\\bob0.txt\n");
    EXPECT_THAT(valuesOf(*read(), "author"), ElementsAre("ann", "bob", ""));
}

TEST_F(TextLayouts, ADashInANameEndsTheAuthor)
{
    writeAll({"smith_-_a_b.txt", "van_dyke_-_c.txt", "van_horn_-_d.txt"});
    EXPECT_THAT(valuesOf(*read(), "author"), ElementsAre("smith", "van_dyke", "van_horn"));
}

TEST_F(TextLayouts, ARepositorysCorpusIsItsFolder)
{
    writeAll({"overview", "corpus/Ann_A.txt", "corpus/Ann_B.txt", "corpus/Bob_C.txt"});
    EXPECT_THAT(valuesOf(*read(), "author"), ElementsAre("Ann", "Ann", "Bob"));
    EXPECT_THAT(read()->reading.skippedFiles, ElementsAre("overview"));
}

TEST_F(TextLayouts, DisputedTextsHaveNoAuthor)
{
    writeAll({"ann/1.txt", "ann/2.txt", "bob/3.txt", "bob/4.txt", "Disputed/5.txt"});
    EXPECT_THAT(read()->classes().values, ElementsAre("ann", "bob"));
    EXPECT_EQ(read()->task("unlabelled").test().size(), 1U);
}

TEST_F(TextLayouts, APatternTakesFieldsFromNames)
{
    writeAll({"EU_2000_Blue.txt", "EU_2001_Green.txt"});
    const OptionHint hint = read()->warnings.at(0).hint;
    ASSERT_EQ(hint.option, ReadingOption::NamePattern);
    EXPECT_THAT(read({.layout = {.namePattern = hint.example}})->classes().values,
                ElementsAre("Blue", "Green"));
    EXPECT_THAT(valuesOf(*read({.layout = {.namePattern = "EU_{year}_{label}.txt"}}), "year"),
                ElementsAre("2000", "2001"));
    EXPECT_TRUE(failsWith("fits no file", [&] { read({.layout = {.namePattern = "{a}-{b}"}}); }));
}

TEST_F(TextLayouts, OneBookEachIsOfferedSamples)
{
    folder.write("ann_-_first.txt", lines("{t}", 5));
    folder.write("bob_-_second.txt", lines("{t}", 4));
    EXPECT_TRUE(read()->tasks.empty());
    EXPECT_EQ(read()->warnings.at(0).hint.option, ReadingOption::SampleWords);
    const CorpusPtr samples = read({.layout = {.sampleWords = 20}});
    EXPECT_THAT(samples->wordCounts, ElementsAre(20, 20, 20, 20));
    EXPECT_THAT(samples->taskNames(), ElementsAre("cv"));
}

TEST_F(TextLayouts, TheChosenEncodingIsForTheFilesThatFail)
{
    folder.write("a/1.txt", "perché");
    folder.write("a/2.txt", "perch\xE9");
    folder.write("b/3.txt", "perch\xE9");
    EXPECT_TRUE(failsWith("a/2.txt and b/3.txt", [&] { read(); }));
    EXPECT_THAT(textsOf(*read({.encoding = "windows-1252"})), testing::Each(QString("perché")));
}

TEST_F(TextLayouts, ProfilingPostsLoseTheirHtml)
{
    const auto textOf = [&](const QByteArray& post) {
        return readFile("a.xml",
                        "<author><documents><document><![CDATA[" + post + "]]></document></documents></author>")
            ->text(0);
    };
    EXPECT_EQ(textOf("<p style=\"x\">Hi&nbsp;you<br />my <a href=\"y\">friend</a></p>"),
              "Hi\u00a0you\nmy friend");
    EXPECT_EQ(textOf("I <3 a <b &amp; c"), "I <3 a <b &amp; c");
}

TEST_F(TextLayouts, ANumberBeforeEachLineIsItsLabelIfItRepeats)
{
    folder.write("stsa.train", lines("{b} {t}", 20));
    folder.write("stsa.test", lines("{b} {t}", 12));
    EXPECT_EQ(testTask(*read()), "20/12 0 1");
    EXPECT_TRUE(failsWith("no documents", [&] { readFile("verses", lines("{n} {t}", 20)); }));
}

} // namespace
} // namespace ductus
