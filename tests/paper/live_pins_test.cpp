#include "core/base/sha256.h"
#include "core/experiment/run_history.h"
#include "core/paper/paper_entries.h"
#include "core/paper/stored_block.h"
#include "core/report/blocks/table_writers.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/papers.h"
#include "tests/support/program.h"
#include "tests/support/rankings.h"
#include "tests/support/temp_folder.h"

#include <QFile>

namespace ductus {
namespace {

/// The system "toy" gets 3 of 4 right in blog and 5 of 8 in news.
class LivePins : public testing::Test {
protected:
    /// Then all 8.
    void retrain()
    {
        std::vector<Warning> warnings;
        study = storeRuns(study, {letteredRun(findRun(study.runs, "toy", "in-news"), "toy", "FFFFMMMM")}, Job(),
                          warnings);
    }

    void change(const Pin& pin) { applyAll(study, editsToChange(study.annotations, pin)); }

    Finished report(const QStringList& flags = {})
    {
        study = saveStudyAs(study, folder.path("a.ductus"), Job());
        return runDuctus(folder, QStringList{"report", "a.ductus", "--out", "out"} + flags);
    }

    QString textOf(const QString& name) const { return folder.read("out/" + name); }

    const Question scores{"scores", "toy"};
    const Staged staged{{{"in-blog", "FFMM", "FFFM"}, {"in-news", "FFFFMMMM", "FMMMMMMM"}}};
    Study study{std::make_shared<const Corpus>(staged.corpus), staged.runs};
    TempFolder folder;
};

TEST_F(LivePins, KeepTheirFilesAndEditsAndTakeTheNewNumbers)
{
    Pin table = pinAnswer(study, scores, "scores");
    table.caption = "Our scores";
    table.edits.of(Dimension::Rows) = {.order = {"in-news", "in-blog"}, .names = {{"in-news", "Press"}}};
    table.edits.of(Dimension::Columns).hidden =
        QStringList{"Documents", "95% interval", "Macro F1", "Over-predicted"};
    table.edits.numbers = {NumberStyle::Percentages, 0};
    change(table);
    pinAnswer(study, {"confusion", "toy"}, "confusion");
    pinAnswer(study, scores, "scores", "in-news · Accuracy");
    ASSERT_EQ(report().status, 0);
    const QStringList files = folder.files("out");
    EXPECT_THAT(textOf("tables/scores.tex"), mentions("Press & 63 & 3 \\\\\nin-blog & 75 & 1"));

    retrain();
    const Finished second = report();
    EXPECT_EQ(folder.files("out"), files);
    EXPECT_THAT(textOf("tables/scores.tex"),
                testing::AllOf(mentions("Press & 100 & 0 \\\\\nin-blog & 75 & 1"), mentions(R"(Accuracy (\%))"),
                               mentions(R"(\caption{Our scores.}\label{tab:scores})")));
    EXPECT_THAT(textOf("data/confusion.csv"), mentions("news,F,F,100,4,4"));
    EXPECT_THAT(textOf("numbers.tex"), mentions("{1.000}"));
    EXPECT_THAT(
        second.out,
        testing::AllOf(mentions("scores: Updated: Press · Accuracy: 0.625 → 1.000"), mentions("your own words"),
                       mentions("last export to this folder: scores, confusion and numInNewsAccuracy.")));
    EXPECT_TRUE(editsToPin(study.annotations, study.runs, {{table, exhibitsOf(study)[0].unedited}}).empty());
}

TEST_F(LivePins, AFrozenOneSaysHowTheStudyDiffersAndOpensItsOwnRuns)
{
    Pin pin = pinAnswer(study, scores, "scores");
    pin.isFrozen = true;
    change(pin);
    EXPECT_EQ(report().err, "");
    retrain();
    EXPECT_THAT(report().err,
                mentions("scores: Frozen, and the study now differs: in-news · Accuracy: 0.625 → 1.000"));
    EXPECT_THAT(textOf("tables/scores.tex"), mentions("0.625"));

    const auto linkOfNews = [&] { return std::get<Table>(exhibitsOf(study)[0].block).rows[1].link; };
    EXPECT_EQ(linkOfNews().runAmong(study.runs)->predicted, staged.runs[1]->predicted);
    study = deleteRuns(study, study.olderRuns, Job());
    EXPECT_EQ(linkOfNews().runAmong(study.runs), nullptr);
    EXPECT_EQ(linkOfNews().documents.size(), 8U);
}

TEST_F(LivePins, FollowARenamedSystemAndSaySoWhenItIsGone)
{
    pinAnswer(study, scores, "scores");
    report();
    ASSERT_EQ(runDuctus(folder, {"runs", "a.ductus", "--rename", "toy", "ours"}).status, 0);
    study = openSource(study.path, {}, Job());
    EXPECT_EQ(report().err, "");
    EXPECT_THAT(textOf("tables/scores.tex"), mentions("ours"));

    study = deleteRuns(study, study.runs, Job());
    EXPECT_THAT(report().err, mentions("cannot follow the study, and keeps earlier numbers"));
    EXPECT_THAT(textOf("tables/scores.tex"), mentions("These are earlier numbers"));
    EXPECT_TRUE(QJsonDocument::fromJson(folder.read("out/manifest.json"))["items"][0]["frozen"].toBool());
}

TEST_F(LivePins, AnExportRemovesOnlyTheUnchangedFilesOfPinsThatAreGone)
{
    const Pin gone = pinAnswer(study, scores, "scores");
    pinAnswer(study, scores, "averages");
    pinAnswer(study, {"compare", "toy"}, "skew");
    const Pin number = pinAnswer(study, scores, "scores", "in-news · Accuracy");
    report();
    folder.write("out/tables/scores.md", "edited by hand");
    folder.write("out/tables/mine.tex", "mine");
    applyAll(study, editsToUnpin(study.annotations, gone.key));
    applyAll(study, editsToUnpin(study.annotations, number.key));
    EXPECT_EQ(report({"--json"}).json()["removed"].toArray().size(), 3);
    EXPECT_THAT(folder.files("out").filter("scores"), testing::ElementsAre("tables/scores.md"));
    EXPECT_FALSE(QFile::exists(folder.path("out/numbers.tex")));
    EXPECT_EQ(textOf("tables/mine.tex"), "mine");
}

TEST_F(LivePins, PanelsAreLetteredAndFollowTheStudy)
{
    const Pin first = pinAnswer(study, {"confusion", "toy"}, "confusion");
    const Pin table = pinAnswer(study, scores, "scores");
    const Pin second = pinAnswer(study, {"compare", "toy"}, "accuracy");
    EXPECT_TRUE(failsWith("Only figures", [&] { editsToJoin(study.annotations, {first.key, table.key}); }));
    applyAll(study, editsToJoin(study.annotations, {first.key, second.key}));
    applyAll(study, editsToMovePin(study.annotations, second.key, -1));
    retrain();
    EXPECT_THAT(report().out, mentions("panels (a): Updated"));
    EXPECT_THAT(folder.files("out").filter(".pdf"), testing::ElementsAre("figures/panels.pdf"));
    EXPECT_THAT(textOf("figures/panels.svg"),
                testing::AllOf(mentions("(a) Accuracy"), mentions("(b) Confusion")));
    EXPECT_THAT(textOf("data/panels.csv"), mentions("(a),Accuracy,news,In-genre,1,"));

    applyAll(study, editsToUnpin(study.annotations, exhibitsOf(study)[0].pin.key));
    EXPECT_EQ(exhibitsOf(study).size(), 3U);
}

TEST_F(LivePins, ShowAnotherSystemBesideTheFirst)
{
    study.runs.push_back(letteredRun(staged.runs[1], "rival", "FFFFFFFM"));
    for (const auto& [kind, id] : {std::pair("compare", "accuracy"), std::pair("scores", "scores")}) {
        Pin pin = pinAnswer(study, {kind, "toy"}, id);
        pin.addedSystems = QStringList{"rival"};
        change(pin);
    }
    report();
    EXPECT_THAT(textOf("data/accuracy.csv"), testing::AllOf(mentions(R"(news,"rival, In-genre",0.625)"),
                                                            mentions(R"(blog,"toy, In-genre",0.75)")));
    EXPECT_THAT(textOf("tables/scores.csv"), mentions("rival,in-news,8,0.625"));
}

TEST_F(LivePins, AMacroFollowsTheBestSystemOrARenamedOneAndCaptionsFollowTheMacro)
{
    for (const RunPtr& run : staged.runs)
        study.runs.push_back(letteredRun(run, "rival", run->task.genre == u"blog" ? "FFMM" : "FFFFMMFF"));
    const Question ranking{.kind = "ranking", .options = {{"view", "standings"}}};
    Pin best = pinAnswer(study, ranking, "ranking-in-genre", "Best · news");
    pinAnswer(study, ranking, "ranking-in-genre", "rival · news");
    Pin table = pinAnswer(study, ranking, "ranking-in-genre");
    table.caption = R"(At best \numBestNews.)";
    table.isLatex = true;
    change(table);
    best.name = "top";
    change(best);

    retrain();
    study = renameSystem(study, "rival", "theirs", Job());
    applyAll(study, editsToFollowSystem(study.annotations, "rival", "theirs"));
    EXPECT_EQ(report().err, "");
    EXPECT_THAT(textOf("numbers.tex"),
                testing::AllOf(mentions(R"({\numTop}{1.000})"), mentions(R"({\numRivalNews}{0.750})")));
    EXPECT_THAT(textOf("tables/ranking-in-genre.tex"), mentions(R"(At best \numTop.)"));
    applyAll(study, editsToUnpin(study.annotations, best.key));
    EXPECT_THAT(report().err, mentions(R"(uses \numTop, which is not pinned)"));
}

/// As format 1 stored it.
Pin pinOfFormat1(Study& study, const Block& block)
{
    const QString stored = entryText(blockJson(block));
    const QString key = sha256Of(stored.toUtf8()).toHex().left(16);
    study.annotations.paper["block/" + key] = stored;
    study.annotations.paper["pin/" + key] =
        entryText({{"name", idOf(block)}, {"place", 0}, {"caption", "Mine"}});
    return pinOf(study.annotations, key);
}

TEST_F(LivePins, OneOfFormat1IsLiveOnlyIfItsQuestionCanBeTold)
{
    auto confusion =
        std::get<Figure>(sheetTitled(overviewOf(staged.corpus, staged.runs), "Confusion").blocks[0]);
    confusion.subtitle =
        "Rows: true gender; columns: predicted. Cells: % of the column, with document counts below.";
    const Pin pin = pinOfFormat1(study, confusion);
    EXPECT_TRUE(pin.isLive());
    EXPECT_EQ(pin.question.option("cells"), "column-shares");
    EXPECT_EQ(pin.caption, "Mine");

    confusion.id = "what-if-in-news";
    EXPECT_FALSE(pinOfFormat1(study, confusion).isLive());
    EXPECT_FALSE(pinOfFormat1(study, Table{"ranking-in-genre", "Ranking",
                                           "Selection: words>3 (2 of 12 test documents)."})
                     .isLive());
    EXPECT_THAT(report().err, mentions("what-if-in-news: Frozen"));
}

TEST(MacroNames, AreLettersAndNeverACommandOfLatex)
{
    EXPECT_EQ(macroNameFor("cross-diary · Macro F1", {}), "numCrossDiaryMacroFOne");
    EXPECT_EQ(macroNameFor(R"(\numBest)", {"numBest"}), "numBestTwo");
    EXPECT_EQ(macroNameFor("number", {}), "numNumber");
    EXPECT_EQ(macroNameFor("{}%", {}), "numValue");
}

} // namespace
} // namespace ductus
