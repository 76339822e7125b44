#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A diary test set with the ids 30, 2 and 17.
class GxgGold : public testing::Test {
protected:
    GxgGold() { writeTestSet("diary"); }

    void writeTestSet(const QByteArray& genre) const
    {
        folder.write("Test/" + genre + ".txt",
                     gxgDoc("30", genre, "?") + gxgDoc("2", genre, "?") + gxgDoc("17", genre, "?"));
    }
    CorpusPtr withGoldFile(const QByteArray& rows) const
    {
        folder.write("Gold/test_DI.gold", rows);
        return corpusAt(folder.path());
    }
    QString genders(const QString& source = {}) const
    {
        return valuesOf(*corpusAt(folder.path(source)), "gender").join("");
    }

    TempFolder folder;
};

TEST_F(GxgGold, IsJoinedByIdInAnyOrderAndSpelling)
{
    for (const char* rows :
         {"17\tM\n30\tF\n2\tM\n", "2 M\r\n\r\n17 M\r\n30 F", "id,gender\n30,F\n2,M\n17,M\n,\n",
          "\"30\";\"F\"\n\"2\";\"M\"\n\"17\";\"M\"\n", "30.0\tF\n2.0\tM\n17.0\tM\n"}) {
        const CorpusPtr corpus = withGoldFile(rows);
        EXPECT_THAT(valuesOf(*corpus, "gender"), ElementsAre("F", "M", "M")) << rows;
        EXPECT_THAT(corpus->warnings, IsEmpty()) << rows;
    }
}

TEST_F(GxgGold, IsFoundFromTheTestFileOrItsFolder)
{
    folder.write("Gold/test_DI.gold", "17\tM\n30\tF\n2\tM\n");
    folder.write("Gold/test_JO.gold", "17\tF\n30\tM\n2\tF\n");
    EXPECT_EQ(genders("Test/diary.txt"), "FMM");
    EXPECT_EQ(genders("Test"), "FMM");
}

TEST_F(GxgGold, ThatNumbersItsRowsIsAlignedByPositionWithAWarning)
{
    // Row 2 has a document's id by coincidence.
    for (const char* rows : {"1\tF\n2\tF\n3\tM\n", "0\tF\n1\tF\n2\tM\n"}) {
        const CorpusPtr corpus = withGoldFile(rows);
        EXPECT_THAT(valuesOf(*corpus, "gender"), ElementsAre("F", "F", "M"));
        EXPECT_THAT(corpus->warnings, ElementsAre(warnsAt("test_DI.gold", 1, "aligned by position")));
    }
}

TEST_F(GxgGold, ThatCouldBeEitherIsReadAsIdsWithAWarning)
{
    folder.write("Test/diary.txt", gxgDoc("2", "diary", "?") + gxgDoc("1", "diary", "?"));
    const CorpusPtr corpus = withGoldFile("1\tF\n2\tM\n");
    EXPECT_THAT(valuesOf(*corpus, "gender"), ElementsAre("M", "F"));
    EXPECT_THAT(corpus->warnings, ElementsAre(warnsAt("test_DI.gold", 1, "read as ids")));
}

TEST_F(GxgGold, ThatFitsNeitherWayIsAnErrorAndNeverAPartialJoin)
{
    struct Misfit {
        QByteArray rows;
        int line;
        QString cause;
    };
    for (const Misfit& misfit : std::vector<Misfit>{
             {"30\tF\n2\tM\n", 2, "the document “17” has no row"},
             {"30\tF\n2\tM\n18\tM\n", 3, "no document has the id “18”"},
             {"30\tF\n2\tM\n17\tM\n2\tF\n", 4, "the id “2” is repeated"},
             {"1\tF\n2\tM\n", 1, "2 rows for 3 documents"},
             {"1\tF\n2\tM\n3\tM\n4\tF\n", 1, "4 rows for 3 documents"},
             {"1\tF\n2\tM\n4\tM\n", 1, "neither by id nor by position"},
             {"30\tF\n2\tM\n17", 3, "not an id and a label"},
             {"30\tF\n2\t?\n17\tM\n", 2, "not an id and a label"},
         })
        EXPECT_TRUE(failsAt({"test_DI.gold", misfit.line}, misfit.cause, [&] { withGoldFile(misfit.rows); }));
}

TEST_F(GxgGold, MayNotContradictADocument)
{
    folder.write("Test/diary.txt", gxgDoc("1", "diary", "F") + gxgDoc("2", "diary", "F"));
    EXPECT_TRUE(failsAt({"test_DI.gold", 2}, "already labelled “F”", [&] { withGoldFile("1\tF\n2\tM\n"); }));
}

TEST_F(GxgGold, GoesToTheGenreInItsNameWhenIdsRepeatAcrossGenres)
{
    writeTestSet("news");
    folder.write("Gold/test_DI.gold", "30\tF\n2\tF\n17\tM\n");
    folder.write("Gold/news.gold", "30\tM\n2\tM\n17\tF\n");
    EXPECT_EQ(genders(), "FFMMMF");
}

TEST_F(GxgGold, WithNoGenreInItsNameMustFitJustOneTestSet)
{
    folder.write("gold.tsv", "30\tF\n2\tF\n17\tM\n");
    EXPECT_EQ(genders(), "FFM");
    writeTestSet("news");
    EXPECT_TRUE(failsAt({"gold.tsv", 1}, "fits diary and news alike", [&] { genders(); }));
}

TEST_F(GxgGold, MayBeMissingWhichLeavesATaskAndAWarning)
{
    folder.write("Training/diary.txt", gxgDoc("1", "diary", "F") + gxgDoc("2", "diary", "M"));
    const CorpusPtr corpus = corpusAt(folder.path());
    EXPECT_THAT(valuesOf(*corpus, "gender"), ElementsAre("", "", "", "F", "M"));
    EXPECT_THAT(corpus->task("in-diary").test(), ElementsAre(0, 1, 2));
    EXPECT_THAT(corpus->warnings, ElementsAre(warnsAt("Test/diary.txt", 1, "No gold")));
}

TEST_F(GxgGold, OfAGenreWithNoTestSetNeverLabelsAnother)
{
    folder.write("Training/blog.txt", gxgDoc("1", "blog", "F"));
    folder.write("Gold/blog.gold", "30\tF\n2\tF\n17\tM\n");
    folder.write("Gold/test_JO.gold", "30\tF\n2\tF\n17\tM\n");
    const CorpusPtr corpus = corpusAt(folder.path());
    EXPECT_THAT(valuesOf(*corpus, "gender"), ElementsAre("", "", "", "F"));
    EXPECT_THAT(corpus->warnings, testing::IsSupersetOf({warnsAt("blog.gold", 1, "Not used"),
                                                         warnsAt("test_JO.gold", 1, "Not used")}));
}

} // namespace
} // namespace ductus
