#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/ui/window_fixture.h"
#include "ui/shell/submission_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTableView>
#include <QTest>

namespace ductus {
namespace {

using testing::ElementsAre;

class ImportingPredictions : public WindowFixture {
protected:
    /// Answers F to all ten test documents of a genre.
    QString writeAnswers(const QString& name, const QByteArray& score = {})
    {
        QByteArray rows;
        for (int id = 120; id < 130; ++id)
            rows += QByteArray::number(id) + "\tF" + score + '\n';
        return files.write(name, rows);
    }

    QStringList shown(const QString& heading) { return columnOf(visible<QTableView>(), heading); }

    TempFolder files;
};

TEST_F(ImportingPredictions, AsksForTheTaskAndTakesAName)
{
    openGenres();
    drop({writeAnswers("mine.tsv"), files.write("broken.tsv", "120\tF\n999\tM\n")});
    EXPECT_THAT(shown("Check"), ElementsAre("which task?", "refused"));
    EXPECT_FALSE(button("Import")->isEnabled());
    QTest::keyClicks(control("Task"), "cross-news");
    settle();
    type(control("System"), "<b>bert</b>");
    EXPECT_THAT(shown("Accuracy"), ElementsAre("0.500", "–"));
    click("Import 1 run");
    EXPECT_NE(findRun(workspace().study().runs, "<b>bert</b>", "cross-news"), nullptr);
    EXPECT_THAT(workspace().warnings(), testing::Contains(warnsAt("broken.tsv", 2, "Not imported")));
}

TEST_F(ImportingPredictions, EveryPageOfResultsShowsImportedRuns)
{
    openGenres();
    writeAnswers("T_IN_BL_1");
    writeAnswers("T_OUT_BL_1", "\t0.7");
    goTo("Confusion");
    click("Import predictions…");
    click("Add folder…");
    choosePath(files.path());
    click("Import 2 runs");
    for (const QString page : {"Runs", "Confusion", "Classes", "Compare", "Diagnose"}) {
        goTo(page);
        EXPECT_THAT(headline(), testing::Not(mentions("no results")));
        EXPECT_THAT(headline(), testing::Not(mentions("failed")));
    }
    chooseFromMenu("As GxG submissions…");
    choosePath(folder().path("Gold"));
    EXPECT_EQ(folder().read("Gold/T_IN_BL_1"), files.read("T_IN_BL_1"));
}

TEST_F(ImportingPredictions, ReplacesARunOnlyOnceThatIsTicked)
{
    openGenres();
    drop({writeAnswers("T_IN_BL_1")});
    click("Import 1 run");
    drop({files.write("T_IN_BL_1", "120\tM\n")});
    EXPECT_THAT(shown("Check"), ElementsAre("name taken"));
    visible<QCheckBox>()->click();
    settle();
    click("Import 1 run");
    EXPECT_EQ(workspace().study().runs.at(0)->predicted[0], 1);
}

TEST_F(ImportingPredictions, OffersEncodings)
{
    openGenres();
    drop({files.write("T_IN_BL_1", "Citt\xE0\nid,label\n120,F\n")});
    EXPECT_THAT(shown("Check"), ElementsAre("refused"));
    QTest::keyClick(control("Encoding"), Qt::Key_Down);
    settle();
    EXPECT_THAT(shown("Task"), ElementsAre("in-blog"));
}

TEST_F(ImportingPredictions, PredictionsNeedACorpus)
{
    drop({writeAnswers("T_IN_BL_1")});
    EXPECT_THAT(shownText(), mentions("no corpus is open"));
}

} // namespace
} // namespace ductus
