#include "core/analysis/errors/cautions.h"
#include "core/experiment/revised_runs.h"
#include "core/experiment/run_history.h"
#include "core/experiment/runner.h"
#include "core/questions/answers.h"
#include "core/report/results/run_history_tables.h"
#include "core/study/database.h"
#include "core/study/study_filter.h"
#include "tests/support/corpora.h"
#include "tests/support/editing.h"
#include "tests/support/matchers.h"
#include "tests/support/office_files.h"

#include <QFile>

namespace ductus {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

class EditedStudy : public testing::Test {
protected:
    const Corpus& corpus() const { return *study.corpus; }
    Study reopened() const { return openSource(path, {}, job); }
    void edit(const CorpusEdit& change) { study = afterEdit(study, change); }
    void add(const Addition& addition) { study = afterAdding(study, addition); }
    RunPtr cv() const { return findRun(study.runs, "ngram-svm", "cv"); }

    QMap<QString, Caution> cautions() const
    {
        QMap<QString, Caution> byName;
        for (const Caution& caution : cautionsOf(corpus(), evaluate(corpus(), cv())))
            byName[caution.name()] = caution;
        return byName;
    }

    void trainAgain()
    {
        std::vector<Warning> warnings;
        study = storeRuns(study, retrain(corpus(), study.runs, study.olderRuns, warnings, job), job, warnings);
    }

    Job job;
    TempFolder folder;
    QString path = folder.path("case.ductus");
    Study study = afterTraining(saveStudyAs(openSource(writeLetters(folder), {}, job), path, job));
};

TEST_F(EditedStudy, AppendsFilesOfEveryKindAsQuestionedTexts)
{
    const QStringList before = textsOf(corpus());
    add({.paths = {folder.write("a.txt", "Plain, with\r\ncommas, here"),
                   folder.write("b.docx", docxOf("<w:p><w:r><w:t>From Word</w:t></w:r></w:p>")),
                   folder.write("c.pdf", pdfOf({"From a page"})),
                   folder.write("d.eml", "From: x@example.org\nTo: y@example.org\nSubject: s\n\nA zeugma\n")},
         .pastedText = "Pasted"});
    study = reopened();
    EXPECT_EQ(textsOf(corpus()).mid(0, 19), before);
    EXPECT_THAT(textsOf(corpus()).mid(19),
                ElementsAre("Plain, with\ncommas, here", mentions("From Word"), mentions("From a page"),
                            mentions("A zeugma"), "Pasted"));
    EXPECT_THAT(corpus().task("unlabelled").test(), ElementsAre(18, 19, 20, 21, 22, 23));
    EXPECT_EQ(corpus().task("cv").folds, originalOf(corpus()).task("cv").folds);
    EXPECT_THAT(filterStudy(study, "zeugma", job).documents, ElementsAre(22));
    EXPECT_THAT(filterStudy(study, "whilst", job).documents, ElementsAre(6, 7, 8, 9, 10, 11));
}

TEST_F(EditedStudy, OneBadFileAddsNothing)
{
    const QByteArray before = folder.read("case.ductus");
    const QString good = folder.write("good.txt", "Fine");
    EXPECT_TRUE(failsAt({"bad.txt", 1}, "UTF-8", [&] { add({{good, folder.write("bad.txt", "Citt\xE0")}}); }));
    EXPECT_TRUE(failsAt({"empty.txt"}, "no text", [&] { add({{good, folder.write("empty.txt", " \n")}}); }));
    EXPECT_TRUE(failsWith("no such file", [&] { add({{good, folder.path("none.txt")}}); }));
    EXPECT_TRUE(folder.read("case.ductus") == before);
}

TEST_F(EditedStudy, ALabelledCopyIsTrainedOnAndTestedWithItsOriginal)
{
    add({.pastedText = corpus().text(3), .label = "Abernathy"});
    add({.pastedText = "Another one", .label = "Dunstable"});
    study = reopened();
    EXPECT_NE(corpus().key(19), corpus().key(20));
    EXPECT_EQ(corpus().task("cv").test(), without(indices(21), {18}));
    for (const Fold& fold : corpus().task("cv").folds)
        EXPECT_EQ(positionIn(fold.test, 3) >= 0, positionIn(fold.test, 19) >= 0);
    EXPECT_THAT(corpus().task("unlabelled").training(), Contains(20));
}

TEST_F(EditedStudy, TakesLabelsFromATableOnlyIfAsked)
{
    const QString table =
        folder.write("more.csv", "text,label\nOne more letter,Abernathy\nAnd a last one,Dunstable\n");
    add({{table}});
    add({.paths = {table}, .keepsLabels = true});
    EXPECT_THAT(valuesOf(corpus(), "label").mid(19), ElementsAre("", "", "Abernathy", "Dunstable"));
}

TEST_F(EditedStudy, MarksRunsUntilTheyAreTrainedAgainAndCorrectedLabelsForGood)
{
    ASSERT_EQ(evaluate(corpus(), cv()).scores.correct, 18);
    edit(editToRelabel(corpus(), {0, 7}, "Bellweather"));
    study = reopened();
    EXPECT_THAT(evaluate(corpus(), cv()).errors(), ElementsAre(0));
    EXPECT_THAT(cautions().keys(), ElementsAre("corrected-labels", "earlier-revision"));
    EXPECT_THAT(cautions()["corrected-labels"].documents, ElementsAre(0));
    trainAgain();
    study = reopened();
    EXPECT_THAT(cautions().keys(), ElementsAre("corrected-labels"));
    EXPECT_THAT(runsToRetrain(corpus(), study.runs, study.olderRuns), IsEmpty());
    EXPECT_EQ(seedsOf(cv(), study.olderRuns).size(), 1);
}

TEST_F(EditedStudy, TrainsEverySeedAgain)
{
    std::vector<Warning> warnings;
    study =
        storeRuns(study, runSeeds(corpus(), {{builtInRecipe("ngram-svm"), corpus().task("cv")}}, {5}, 2, job),
                  job, warnings);
    edit(editToExclude(corpus(), {1}));
    trainAgain();
    EXPECT_EQ(cv()->seed, 5);
    const Runs seeds = seedsOf(cv(), study.olderRuns);
    ASSERT_EQ(seeds.size(), 3);
    for (const RunPtr& seed : seeds)
        EXPECT_EQ(seed->corpusHash, corpus().hash);
}

TEST_F(EditedStudy, AnExcludedDocumentKeepsItsPlaceAndTagsButIsInNoTaskCountOrScore)
{
    const Annotations stored = study.annotations;
    study.annotations.apply({Edit::Tag, "odd", {2, 9}});
    storeAnnotations(study, stored, job);
    edit(editToExclude(corpus(), {2}));
    study = reopened();
    EXPECT_EQ(corpus().includedCount(), 18);
    EXPECT_THAT(study.annotations.tagged["odd"], ElementsAre(2, 9));
    EXPECT_THAT(filterStudy(study, "tag:odd", job).documents, ElementsAre(9));
    for (const Task& task : corpus().tasks)
        EXPECT_THAT(united(task.training(), task.test()), Not(Contains(2)));
    EXPECT_EQ(evaluate(corpus(), cv()).scores.documents, 17);
    EXPECT_THAT(cautions()["exclusions"].documents, ElementsAre(2));
    edit(editToInclude(corpus(), {2}));
    EXPECT_EQ(evaluate(corpus(), cv()).scores.documents, 18);
    EXPECT_TRUE(failsWith("every document", [&] { edit(editToExclude(corpus(), corpus().all())); }));
}

TEST_F(EditedStudy, RunsFollowARenameAndAMerge)
{
    const std::vector<float> first(cv()->scoresAt(0).begin(), cv()->scoresAt(0).end());
    edit(editToRename(corpus(), "Abernathy", "Zouche"));
    EXPECT_THAT(cv()->classes, ElementsAre("Bellweather", "Cholmondeley", "Zouche"));
    EXPECT_THAT(cv()->scoresAt(0), ElementsAre(first[1], first[2], first[0]));
    EXPECT_EQ(evaluate(corpus(), cv()).scores.correct, 18);
    EXPECT_FALSE(cautions().contains("corrected-labels"));

    edit(editToRename(corpus(), "Zouche", "Bellweather"));
    study = reopened();
    EXPECT_THAT(cv()->classes, ElementsAre("Bellweather", "Cholmondeley"));
    EXPECT_EQ(evaluate(corpus(), cv()).scores.correct, 18);
    EXPECT_EQ(cautions()["corrected-labels"].documents, indices(6));
}

TEST_F(EditedStudy, ARunMadeUnderAnotherNameFollowsItsUndoing)
{
    edit(editToRename(corpus(), "Abernathy", "Zouche"));
    trainAgain();
    edit({CorpusEdit::Undo});
    EXPECT_EQ(cv()->predictionAt(0), "Abernathy");
}

TEST_F(EditedStudy, AQuestionedTextCastsNoDoubtOnScoresButAKnownOneDoes)
{
    add({.pastedText = "Late"});
    EXPECT_FALSE(cautions().contains("earlier-revision"));
    add({.pastedText = "Later", .label = "Abernathy"});
    EXPECT_TRUE(cautions().contains("earlier-revision"));
}

TEST_F(EditedStudy, UndoingGivesTheCorpusAndItsRunsBackWhole)
{
    const Study before = study;
    add({.pastedText = "Late", .label = "Dunstable"});
    edit(editToRename(corpus(), "Abernathy", "Bellweather"));
    edit(editToRelabel(corpus(), {8}, {}));
    study = renameSystem(renameSystem(reopened(), "ngram-svm", "mine", job), "mine", "other", job);
    for (int step = 0; step < 3; ++step)
        edit({CorpusEdit::Undo});
    study = reopened();
    EXPECT_EQ(corpus().hash, before.corpus->hash);
    EXPECT_EQ(valuesOf(corpus(), "label"), valuesOf(*before.corpus, "label"));
    EXPECT_EQ(corpus().task("cv").folds, before.corpus->task("cv").folds);
    EXPECT_EQ(study.runs.at(0)->scores, before.runs[0]->scores);
    EXPECT_EQ(study.runs[0]->models.size(), 5);
    EXPECT_THAT(runsToRetrain(corpus(), study.runs, study.olderRuns), IsEmpty());
    EXPECT_TRUE(failsWith("no edit to undo", [&] { edit({CorpusEdit::Undo}); }));

    edit({CorpusEdit::Redo});
    EXPECT_EQ(corpus().classes().valueOf(19), "Dunstable");
    EXPECT_EQ(editLogOf(corpus()).size(), 7);
}

TEST_F(EditedStudy, ARunWhoseTaskIsGoneIsKeptInTheHistoryAndCanBeDeleted)
{
    edit(editToExclude(corpus(), {18}));
    EXPECT_THAT(corpus().taskNames(), ElementsAre("cv"));
    ASSERT_EQ(study.olderRuns.size(), 1);
    EXPECT_EQ(runHistoryTable(corpus(), study.runs, study.olderRuns).rows.size(), 2);
    deleteRuns(study, study.olderRuns, job);
    EXPECT_THAT(reopened().olderRuns, IsEmpty());
    EXPECT_EQ(reopened().runs.size(), 1);
}

TEST_F(EditedStudy, SamplesTakeTheirWorksPlaceAndStayTogether)
{
    edit(editToCut(corpus(), corpus().all(), 10, job));
    study = reopened();
    EXPECT_EQ(corpus().includedCount(), 57);
    EXPECT_EQ(corpus().wordCounts[19], 10);
    EXPECT_THAT(corpus().task("unlabelled").test(), ElementsAre(73, 74, 75));
    ASSERT_EQ(corpus().task("cv").test().size(), 54);
    for (const Fold& fold : corpus().task("cv").folds) {
        for (const QString& work : corpus().works()->valuesIn(fold.test))
            EXPECT_THAT(corpus().works()->valuesIn(fold.training), Not(Contains(work)));
    }
    EXPECT_EQ(corpus().groups.of(19), corpus().groups.of(21));
    trainAgain();
    ASSERT_TRUE(cv());
    EXPECT_EQ(cv()->documents.size(), 54);

    add({.pastedText = QString("one two three four five ").repeated(5),
         .label = "Abernathy",
         .sampleWords = 10});
    EXPECT_EQ(corpus().size(), 78);
    EXPECT_EQ(corpus().groups.of(76), corpus().groups.of(77));
}

TEST_F(EditedStudy, RefusesAnEditOfAStateThatAnotherProgramHasLeft)
{
    afterTraining(afterAdding(reopened(), {.pastedText = "Theirs", .label = "Abernathy"}));
    EXPECT_TRUE(failsWith("Another program", [&] { add({.pastedText = "Mine"}); }));
    afterTraining(study);
    study = reopened();
    EXPECT_EQ(corpus().text(19), "Theirs");
    EXPECT_TRUE(cautions().contains("earlier-revision"));
}

TEST_F(EditedStudy, NoticesAChangedLog)
{
    add({.pastedText = "I did not"});
    Database(path, path).run("UPDATE revisions SET edit = replace(edit, 'did not', 'did')");
    EXPECT_TRUE(failsWith("damaged", [&] { reopened(); }));
}

TEST_F(EditedStudy, SavingElsewhereKeepsTheLog)
{
    add({.pastedText = "Late"});
    edit(editToRename(corpus(), "Abernathy", "Zouche"));
    study = saveStudyAs(study, folder.path("copy.ductus"), job);
    EXPECT_EQ(corpus().text(19), "Late");
    edit({CorpusEdit::Undo});
    EXPECT_EQ(cv()->models.size(), 5);
}

TEST_F(EditedStudy, MigratesAStudyOfFormat1)
{
    path = folder.path("old.ductus");
    QFile::copy(DUCTUS_SOURCE_DIR "/tests/study/fixtures/format-1.ductus", path);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    const Study before = study = reopened();
    add({.pastedText = "Ciao", .label = "F", .attributes = {{"genre", "diary"}}});
    study = reopened();
    EXPECT_EQ(corpus().text(24), "Ciao");
    EXPECT_THAT(corpus().task("in-diary").training(), Contains(24));
    EXPECT_EQ(study.annotations, before.annotations);
    EXPECT_EQ(study.runs.size(), before.runs.size());
    EXPECT_THAT(filterStudy(study, "ciao set:added", job).documents, ElementsAre(24));
}

TEST_F(EditedStudy, AGivenTestSetGainsNothingAndEverySheetCanBeMade)
{
    const auto genres = std::make_shared<const Corpus>(genreCorpus());
    study = {genres, trainAll(*genres)};
    add({.pastedText = "Una nuova", .label = "F", .attributes = {{"genre", "blog"}}});
    add({.pastedText = "Di chi?"});
    edit(editToRelabel(corpus(), {0, 25}, {}));
    edit(editToExclude(corpus(), {1, 26}));
    EXPECT_THAT(corpus().task("in-blog").test(), ElementsAre(20, 21, 22, 23, 24, 27, 28, 29));
    EXPECT_THAT(corpus().task("in-blog").training(), Contains(90));
    EXPECT_THAT(corpus().task("cross-news").training(), Contains(90));
    EXPECT_THAT(corpus().task("cross-blog").training(), Not(Contains(90)));
    EXPECT_THAT(corpus().task("unlabelled").test(), ElementsAre(0, 25, 91));

    QStringList kinds;
    for (const Link& caution : Answers(study).to({"scores", "default"}, job)(job).cautions)
        kinds.append(caution.detail);
    EXPECT_THAT(kinds, Contains("earlier-revision"));
    trainAgain();
    EXPECT_TRUE(findRun(study.runs, "default", "unlabelled"));
}

} // namespace
} // namespace ductus
