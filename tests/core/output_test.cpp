#include "core/base/output.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <QFile>

namespace ductus {
namespace {

class Output : public testing::Test {
protected:
    void write(const OutputFiles& files, Purpose purpose = Purpose::Exhibits) const
    {
        writeOutput({folder.path()}, purpose, files, Job());
    }

    TempFolder folder;
};

TEST_F(Output, ReplacesOnlyWhatItWroteForTheSamePurpose)
{
    write({{"tables/a.csv", "1"}});
    write({{"tables/a.csv", "2"}, {"b.csv", "2"}});
    EXPECT_EQ(folder.read("tables/a.csv"), "2");
    EXPECT_TRUE(failsAt({"b.csv"}, "another purpose", [&] { write({{"b.csv", "3"}}, Purpose::Documents); }));

    folder.write("b.csv", "edited");
    EXPECT_TRUE(failsAt({"b.csv"}, "has changed", [&] { write({{"b.csv", "3"}}); }));
    EXPECT_EQ(folder.read("b.csv"), "edited");
}

TEST_F(Output, WritesNothingIfOneFileIsTheUsers)
{
    folder.write("tables/scores.tex", "mine");
    EXPECT_TRUE(failsAt({"scores.tex"}, "did not write", [&] {
        write({{"a.csv", "1"}, {"tables/scores.tex", "2"}});
    }));
    EXPECT_THAT(folder.files(), testing::ElementsAre("tables/scores.tex"));
    EXPECT_EQ(folder.read("tables/scores.tex"), "mine");

    ASSERT_TRUE(QFile::link(folder.path("tables/scores.tex"), folder.path("link.tex")));
    EXPECT_TRUE(failsWith("did not write", [&] { write({{"link.tex", "2"}}); }));
}

TEST_F(Output, AConfirmedDialogReplacesAnythingButASource)
{
    const Destination file{folder.write("a.csv", "mine"),
                           [](const QString& path) { return path.endsWith("b.csv"); }, true};
    writeOutputFile(file, Purpose::Documents, "new");
    EXPECT_EQ(folder.read("a.csv"), "new");
    EXPECT_TRUE(failsWith("holds the corpus", [&] {
        writeOutputFile({folder.write("b.csv", "corpus"), file.isSource, true}, Purpose::Documents, "new");
    }));
    EXPECT_EQ(folder.read("b.csv"), "corpus");
}

} // namespace
} // namespace ductus
