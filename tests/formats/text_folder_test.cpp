#include "core/formats/readers/read_corpus.h"
#include "core/report/export/document_export.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::Contains;
using testing::ElementsAre;

class TextFolder : public testing::Test {
protected:
    CorpusPtr withFiles(const QStringList& paths) const
    {
        for (const QString& path : paths)
            folder.write(path, "Of mind, body, and soul.\n");
        return corpusAt(folder.path());
    }

    TempFolder folder;
};

TEST_F(TextFolder, IsLabelledBySubfolder)
{
    const CorpusPtr corpus = withFiles({"Dev Patel/1.txt", "Dev Patel/2.TXT", "Чехов/1.txt", "Чехов/2"});
    EXPECT_THAT(valuesOf(*corpus, corpus->target), ElementsAre("Dev Patel", "Dev Patel", "Чехов", "Чехов"));
    EXPECT_THAT(corpus->taskNames(), ElementsAre("cv"));
    EXPECT_THAT(corpus->warnings, testing::IsEmpty());
}

TEST_F(TextFolder, HasItsSplitAboveTheLabels)
{
    const CorpusPtr corpus =
        withFiles({"C50test/ann/a.txt", "C50test/b.txt", "C50train/ann/c.txt", "C50train/bob/d.txt"});
    EXPECT_THAT(valuesOf(*corpus, "label"), ElementsAre("ann", "", "ann", "bob"));
    EXPECT_THAT(corpus->task("test").test(), ElementsAre(0, 1));
    EXPECT_THAT(corpus->ids, ElementsAre("a", "b", "c", "d"));
}

TEST_F(TextFolder, IsLabelledByNamesAsStyloHasThem)
{
    const CorpusPtr corpus = withFiles(
        {"primary_set/Austen_Emma.txt", "primary_set/Bronte_Jane_Eyre.txt", "secondary_set/Austen_Pride.txt"});
    EXPECT_EQ(corpus->target, "author");
    EXPECT_THAT(valuesOf(*corpus, "author"), ElementsAre("Austen", "Bronte", "Austen"));
    EXPECT_THAT(valuesOf(*corpus, "title"), ElementsAre("Emma", "Jane_Eyre", "Pride"));
    EXPECT_THAT(corpus->task("test").training(), ElementsAre(0, 1));
}

TEST_F(TextFolder, IsLabelledByATableWhoseMisfitsAreNamed)
{
    folder.write("about.csv", "Gender;File name\nM;texts\\b.txt\nF;A\nF;gone.txt\n");
    const CorpusPtr corpus = withFiles({"texts/a.txt", "texts/b.txt", "texts/c.txt"});
    EXPECT_THAT(valuesOf(*corpus, corpus->target), ElementsAre("F", "M", ""));
    EXPECT_THAT(corpus->warnings, Contains(warnsAt("about.csv", 4, "gone.txt")));
    EXPECT_THAT(corpus->warnings, Contains(warnsAt("c.txt", 0, "no row")));
    folder.write("about.csv", "file,gender\na.txt,F\na,M\n");
    EXPECT_TRUE(failsAt({"about.csv", 3}, "second row", [&] { corpusAt(folder.path()); }));
}

TEST_F(TextFolder, OfPredictionsIsNoCorpus)
{
    folder.write("Team_IN_1", "1\tF\n2\tM\n");
    folder.write("Other_OUT.txt", "id label\n1 F\n2 M\n3 F\n");
    EXPECT_TRUE(failsWith("labels but no documents", [&] { corpusAt(folder.path()); }));
}

TEST_F(TextFolder, AndTablesThatWereExportedOpenAgain)
{
    writeGxgCorpus(folder);
    const CorpusPtr original = corpusAt(folder.path());
    const TempFolder exports;
    for (const QString name : {"all.csv", "all.jsonl", "all"}) {
        DocumentExport request;
        request.destination.path = exports.path(name);
        request.format = DocumentExport::formatOf(request.destination.path);
        exportDocuments(*original, {}, original->all(), request, Job());
        const CorpusPtr again = corpusAt(request.destination.path);
        EXPECT_EQ(textsOf(*again), textsOf(*original));
        EXPECT_EQ(valuesOf(*again, again->target), valuesOf(*original, "gender"));
        EXPECT_EQ(again->taskNames(), original->taskNames());
    }
}

} // namespace
} // namespace ductus
