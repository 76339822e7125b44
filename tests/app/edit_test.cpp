#include "tests/support/editing.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

namespace ductus {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class EditCommands : public testing::Test {
protected:
    EditCommands()
    {
        writeLetters(folder);
        folder.write("late.txt", "whilst we wait, whilst they go, whilst Zebedee is here");
        run({"run", "letters", "--recipe", "ngram-svm", "--study", "case.ductus"});
    }

    Finished run(const QStringList& arguments) const { return runDuctus(folder, arguments); }
    QJsonObject edit(const QStringList& flags) const
    {
        return run(QStringList{"edit", "case.ductus", "--json"} + flags).json();
    }

    TempFolder folder;
};

TEST_F(EditCommands, AddsEditsUndoesAndPrintsTheLog)
{
    EXPECT_THAT(run({"add", "case.ductus", "late.txt"}).out,
                mentions("Only the questioned texts have changed since 2 runs"));
    edit({"--where", "id:letter10", "--label", "Bellweather"});
    EXPECT_EQ(edit({"--where", "label:Cholmondeley", "--exclude"})["documents"], 14);
    EXPECT_EQ(edit({"--where", "id:letter22", "--include"})["documents"], 15);
    edit({"--rename", "Cholmondeley", "Abernathy"});
    const QJsonObject log = edit({"--undo"});
    EXPECT_THAT(eachOf(log["edits"], "kind"),
                ElementsAre("add", "relabel", "exclude", "include", "merge", "undo"));
    EXPECT_TRUE(log["edits"][4]["undone"].toBool());
    EXPECT_THAT(run({"edit", "case.ductus"}).out, mentions("Labelled 1 document as “Bellweather”"));
    EXPECT_THAT(run({"inspect", "case.ductus"}).out, mentions("made on an earlier revision"));

    const QJsonObject trained = edit({"--retrain"});
    EXPECT_EQ(trained["outdated_runs"], 0);
    const QStringList kinds = eachOf(trained["results"][0]["cautions"], "kind");
    EXPECT_THAT(kinds, Contains("corrected-labels"));
    EXPECT_THAT(kinds, Not(Contains("earlier-revision")));
}

TEST_F(EditCommands, RunningOnTheSourceFollowsTheStudysEdits)
{
    edit({"--where", "id:letter10", "--exclude"});
    const Finished finished =
        run({"run", "letters", "--recipe", "ngram-svm", "--study", "case.ductus", "--json"});
    EXPECT_EQ(finished.json()["results"][0]["documents"], 17);
    EXPECT_EQ(edit({})["outdated_runs"], 0);
}

TEST_F(EditCommands, RefusesWhatItCannotDo)
{
    EXPECT_THAT(run({"add", "letters", "late.txt"}).err, mentions("inspect --study"));
    EXPECT_EQ(run({"edit", "case.ductus", "--exclude"}).status, 2);
    EXPECT_EQ(run({"edit", "case.ductus", "--undo", "--redo"}).status, 2);
    EXPECT_THAT(run({"edit", "case.ductus", "--rename", "Abernaty", "X"}).err, mentions("Abernathy"));
    EXPECT_EQ(edit({})["revision"], 0);
}

TEST_F(EditCommands, SharesWithAListOfWhatIsLeft)
{
    run({"add", "case.ductus", "late.txt"});
    const QStringList share{"share", "case.ductus", "--out", "copy.ductus", "--json"};
    EXPECT_THAT(eachOf(run(share).json()["likely_left"], "word"), ElementsAre("Zebedee"));
    EXPECT_EQ(run(share).status, 1);
    EXPECT_EQ(run(share + QStringList{"--remove", "Zebedee", "--replace"}).status, 0);
    EXPECT_FALSE(folder.read("copy.ductus").contains("Zebedee"));
    EXPECT_THAT(run({"inspect", "copy.ductus"}).out, mentions("label1"));
}

} // namespace
} // namespace ductus
