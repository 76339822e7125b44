#include "core/formats/readers/read_corpus.h"
#include "core/formats/readers/sample_corpora.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Gxg, TextArrivesAsTyped)
{
    const QStringList texts{"a < b & c <3 <b>x</b>", "&quot;sì&quot; &R; &amp;", "  due\n\nrighe ", "",
                            "<!-- x --> <doc>"};
    QByteArray file;
    for (int id = 0; id < texts.size(); ++id)
        file += gxgDoc(QByteArray::number(id), "diary", "F", texts[id].toUtf8());
    EXPECT_EQ(textsOf(*corpusAt(TempFolder().write("a.txt", file))), texts);
}

TEST(Gxg, OtherSpellingsOfAFileGiveTheSameCorpus)
{
    const QByteArray plain = gxgDoc("1", "diary", "F", "è\nqui");
    const QString hash = corpusAt(TempFolder().write("a.txt", plain))->hash;
    const std::vector<QByteArray> spellings{
        "\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n"),
        gxgDoc("1", "diary", "F", "e\u0300\nqui").trimmed(),
        "<?xml version=\"1.0\"?>\n<!-- a > b -->\n<corpus>\n" + plain + "</corpus>",
        "<DOC gender='F'  ID=1 genre = “diary” >è\nqui</DOC>",
    };
    for (const QByteArray& spelling : spellings)
        EXPECT_EQ(corpusAt(TempFolder().write("a.txt", spelling))->hash, hash) << spelling.toStdString();
    EXPECT_NE(corpusAt(TempFolder().write("a.txt", gxgDoc("1", "diary", "M", "è\nqui")))->hash, hash);
}

TEST(Gxg, AFolderGivesEachGenreItsTwoTasks)
{
    const TempFolder folder;
    writeGxgCorpus(folder);
    const CorpusPtr corpus = corpusAt(folder.path());
    EXPECT_EQ(corpus->size(), 90);
    EXPECT_EQ(corpus->format, "gxg");
    EXPECT_EQ(corpus->language, "it");
    EXPECT_EQ(corpus->key(0), "Test/blog.txt#120");
    EXPECT_THAT(corpus->warnings, IsEmpty());
    EXPECT_THAT(corpus->taskNames(),
                ElementsAre("in-blog", "in-diary", "in-news", "cross-blog", "cross-diary", "cross-news"));
    const Column& genres = corpus->column("genre");
    EXPECT_THAT(genres.valuesIn(corpus->task("in-diary").training()), ElementsAre("diary"));
    EXPECT_THAT(genres.valuesIn(corpus->task("cross-diary").training()), ElementsAre("blog", "news"));
    EXPECT_THAT(genres.valuesIn(corpus->task("cross-diary").test()), ElementsAre("diary"));
    for (const Task& task : corpus->tasks) {
        EXPECT_THAT(corpus->column("set").valuesIn(task.training()), ElementsAre("training"));
        EXPECT_THAT(corpus->column("set").valuesIn(task.test()), ElementsAre("test"));
    }
}

TEST(Gxg, AGenreWithOnlyTestDocumentsHasItsCrossTask)
{
    const TempFolder folder;
    folder.write("train.txt", gxgDoc("1", "diary", "F") + gxgDoc("2", "diary", "M"));
    folder.write("test.txt", gxgDoc("1", "poem", "F"));
    EXPECT_THAT(corpusAt(folder.path())->taskNames(), ElementsAre("cross-poem"));
}

TEST(Gxg, AFileWithNoTestSetGetsStratifiedCrossValidation)
{
    const TempFolder folder;
    writeGxgCorpus(folder);
    const CorpusPtr corpus = corpusAt(folder.path("Training/diary.txt"));
    ASSERT_THAT(corpus->taskNames(), ElementsAre("cv"));
    EXPECT_EQ(corpus->tasks[0].test(), indices(20));
    ASSERT_EQ(corpus->tasks[0].folds.size(), 5U);
    for (const Fold& fold : corpus->tasks[0].folds) {
        EXPECT_THAT(corpus->classes().split(fold.test), ElementsAre(testing::SizeIs(2), testing::SizeIs(2)));
        EXPECT_EQ(fold.training, without(indices(20), fold.test));
    }
}

TEST(Gxg, UnlabelledDocumentsAmongLabelledOnesAreTheTestSet)
{
    const CorpusPtr corpus = corpusAt(TempFolder().write(
        "a.txt", gxgDoc("1", "diary", "F") + gxgDoc("2", "diary", "?") + gxgDoc("3", "diary", "M")));
    EXPECT_THAT(corpus->task("in-diary").test(), ElementsAre(1));
    EXPECT_THAT(corpus->warnings, testing::Contains(warnsAt("a.txt", 4, "taken as its test set")));
}

TEST(Gxg, LabelsThatDifferOnlyInCaseAreOneClass)
{
    const CorpusPtr corpus = corpusAt(TempFolder().write(
        "a.txt", gxgDoc("1", "diary", "F") + gxgDoc("2", "diary", "f") + gxgDoc("3", "diary", "F")));
    EXPECT_THAT(corpus->classes().values, ElementsAre("F"));
    EXPECT_THAT(corpus->warnings, ElementsAre(warnsAt("a.txt", 4, "letter case")));
}

TEST(Gxg, AFileThatIsPassedOverGetsAWarningUnlessItIsAReadme)
{
    const TempFolder folder;
    folder.write("no-extension", gxgDoc("1", "diary", "F"));
    folder.write("README.md", "About");
    folder.write("submission.tsv", "1\tM\n");
    EXPECT_THAT(corpusAt(folder.path())->warnings, ElementsAre(warnsAt("submission.tsv", 1, "Not read")));
}

TEST(Gxg, TheEncodingAndLanguageCanBeGiven)
{
    const CorpusPtr corpus = readCorpus(TempFolder().write("a.txt", gxgDoc("1", "diary", "F", "ni\xF1o")),
                                        {"windows-1252", "es"}, Job());
    EXPECT_EQ(corpus->text(0), "niño");
    EXPECT_EQ(corpus->language, "es");
}

TEST(Samples, ReadWithoutWarningsAndSayThatTheyAreInvented)
{
    ASSERT_EQ(samples().size(), 2U);
    for (const Sample& sample : samples()) {
        const CorpusPtr corpus = corpusAt(sample.path);
        EXPECT_THAT(corpus->warnings, IsEmpty());
        EXPECT_THAT(corpus->notice, testing::AllOf(mentions("Invented"), mentions("model-written")));
    }
}

TEST(Gxg, ATagThatClosesItselfIsAnEmptyDocument)
{
    const QByteArray file = "<doc id=\"1\" genre=\"diary\" gender=\"F\"/>\n" + gxgDoc("2", "diary", "M", "due");
    EXPECT_THAT(textsOf(*corpusAt(TempFolder().write("a.txt", file))), ElementsAre("", "due"));
}

} // namespace
} // namespace ductus
