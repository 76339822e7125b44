#include "core/experiment/run_history.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/imported.h"
#include "tests/support/matchers.h"
#include "tests/ui/window_fixture.h"

#include <QCheckBox>
#include <QInputDialog>
#include <QProgressBar>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace ductus {
namespace {

using testing::ElementsAre;

class OwnModelWindow : public WindowFixture {
protected:
    void openStudy(const Study& study)
    {
        saveStudyAs(study, folder().path("s.ductus"), Job());
        open(folder().path("s.ductus"));
    }

    void diagnoseIn(const QString& view)
    {
        goTo("Diagnose");
        auto* tabs = visible<QTabBar>();
        while (tabs->tabText(tabs->currentIndex()) != view && tabs->currentIndex() + 1 < tabs->count())
            QTest::keyClick(tabs, Qt::Key_Right);
        settle();
    }

    QStringList columnIn(const QString& table, const QString& heading)
    {
        return columnOf(qobject_cast<QAbstractItemView*>(control(table)), heading);
    }

    TempFolder files;
};

TEST_F(OwnModelWindow, SeedFilesOfNumbersAreMappedByClickingAndCompared)
{
    files.write("corpus/train.csv", "text,label\nred tea,ann\nloud beer,bob\nhot tea,ann\ncold beer,bob\n");
    files.write("corpus/test.csv", "text,label\nmy tea,ann\ngreen tea,ann\nmore beer,bob\nold river,ann\n");
    window().open(files.path("corpus"), ReadOptions());
    settle();
    workspace().runActions().train(builtInRecipe("majority"));
    settle();
    drop({files.write("bert_seed1.csv", "id,pred\n1,0\n2,1\n3,0\n"),
          files.write("bert_seed2.csv", "id,pred\n1,1\n2,1\n3,0\n")});
    EXPECT_THAT(columnIn("Files", "Check"), testing::Each("which classes?"));
    pick("Class for 0", "ann");
    pick("Class for 1", "bob");
    EXPECT_THAT(columnIn("Files", "Check"), testing::Each("which documents?"));
    pick("Join rows", "by counting the test documents from 0");
    EXPECT_THAT(columnIn("First rows, with their documents", "Text"),
                ElementsAre("green tea", "more beer", "old river"));
    EXPECT_THAT(columnIn("Files", "Accuracy"), ElementsAre("0.750", "0.500"));
    click("Import 2 runs");

    goTo("Compare");
    EXPECT_THAT(headline(), mentions("than majority: accuracy goes from 0.750 to 0.625"));
    pick("Against", "no other system");
    EXPECT_THAT(headline(), mentions("Over 2 seeds"));
    pick("Against", "majority");
    pick("Measure", "Skew");
    EXPECT_THAT(headline(), mentions("skew goes from 0.250"));
}

TEST_F(OwnModelWindow, OneClickTriesARemedyAndOpensTheComparison)
{
    openStudy(plantedStudy());
    diagnoseIn("Remedies");
    EXPECT_THAT(headline(), mentions("1 variant has been scored"));
    click("Leave out “Articles, prepositions”");
    EXPECT_THAT(headline(), mentions("In development for the cross-genre tasks, default without articles"));
    EXPECT_THAT(shownText(), mentions("2 variants have been scored"));
    clickHotspot("cross-news · fixed by default without articles, prepositions");
    EXPECT_THAT(labelText("panelCaption"), mentions("fixed by"));
}

TEST_F(OwnModelWindow, ErrorsAreReviewedByKeyboardAndTheSampleIsKept)
{
    Study study = studyOfRandomWords();
    study.runs = {importedRun(study, "bert",
                              [&](int document) { return study.corpus->text(document).contains("zebra"); })};
    openStudy(study);
    diagnoseIn("Review");
    type(control("Sample size"), "8");
    click("Read and tag");
    EXPECT_THAT(shownText(), mentions("From a surrogate"));
    pressKeys(Qt::Key_T);
    type(control("Tags"), "irony");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
    settle();
    pressKeys(Qt::Key_1);
    EXPECT_THAT(headline(), mentions("2 of 8"));
    EXPECT_EQ(qobject_cast<QProgressBar*>(control("Errors tagged"))->value(), 2);

    restart();
    open(folder().path("s.ductus"));
    diagnoseIn("Review");
    EXPECT_THAT(headline(), mentions("2 of 8"));
}

TEST_F(OwnModelWindow, ASystemIsHiddenShownAndRenamed)
{
    Study study = studyOfRandomWords();
    study.runs = {importedRun(study, "bert", [](int) { return true; }),
                  importedRun(study, "gpt", [](int) { return false; })};
    openStudy(study);
    goTo("Runs");
    click("History…");
    const auto chooseRow = [&](int row) {
        auto* view = qobject_cast<QAbstractItemView*>(control("All runs"));
        clickItem(view, view->model()->index(row, 1));
    };
    chooseRow(0);
    click("Hide system");
    EXPECT_THAT(systemsOf(workspace().study().runs), ElementsAre("gpt"));
    EXPECT_EQ(workspace().focus().system(), "gpt");
    EXPECT_THAT(columnIn("All runs", "State"), ElementsAre("current", "hidden"));
    chooseRow(1);
    click("Show system");
    chooseRow(0);
    click("Rename system…");
    auto* question = window().findChild<QInputDialog*>();
    question->setTextValue("<b>roberta");
    question->accept();
    settle();
    EXPECT_THAT(systemsOf(openSource(folder().path("s.ductus"), {}, Job()).runs),
                ElementsAre("<b>roberta", "gpt"));
}

} // namespace
} // namespace ductus
