#include "tests/support/audits.h"
#include "tests/support/diagnoses.h"
#include "tests/ui/window_fixture.h"

#include <QComboBox>
#include <QTabBar>

namespace ductus {
namespace {

/// The Audit page on flawedDocuments().
class AuditWindow : public WindowFixture {
protected:
    AuditWindow()
    {
        saveStudyAs(trainedStudy(genreCorpus(flawedDocuments())), folder().path("flawed.ductus"), Job());
        open(folder().path("flawed.ductus"));
        goTo("Audit");
    }

    void showTab(int tab)
    {
        auto* tabs = visible<QTabBar>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        settle();
    }

    QStringList shownColumn(const QString& table, const QString& heading)
    {
        return columnOf(visible<QAbstractItemView>(table), heading);
    }
};

TEST_F(AuditWindow, AFindingShowsItsDefinitionAndEachInstanceOpensItsDocuments)
{
    click("Examine →");
    EXPECT_THAT(headline(), mentions("blog: 2 words change gender"));
    EXPECT_THAT(shownText(), mentions("Benjamini–Hochberg"));
    auto* words = visible<QAbstractItemView>("audit-label-flip");
    clickItem(words, words->model()->index(0, 0));
    EXPECT_THAT(labelText("panelCaption"), mentions("“dunque”"));
    EXPECT_THAT(labelText("panelCount"), mentions("40 documents"));

    click("← All findings");
    EXPECT_THAT(shownText(), mentions("diary · test: 1 test document"));
    click("Read the documents");
    EXPECT_EQ(labelText("panelCaption"), "blog · Words that change class");
}

TEST_F(AuditWindow, AFindingIsLeftOutOfScoringThenOfTrainingAndNoRunChanges)
{
    const Runs before = workspace().study().runs;
    click("Examine →");
    click("Score without them →");
    EXPECT_THAT(headline(), mentions("40 documents left out of scoring, accuracy changes most on in-blog"));
    EXPECT_EQ(shownColumn("leave-out", "Of test").value(0), "40");
    QTest::keyClick(control("Leave out of"), Qt::Key_Down);
    settle();
    EXPECT_EQ(shownColumn("leave-out", "Of test").value(0), "0");
    EXPECT_EQ(shownColumn("leave-out", "Of training").value(0), "40");
    EXPECT_EQ(workspace().study().runs, before);
    click("Use a filter");
    EXPECT_THAT(headline(), mentions("Type a filter"));
}

TEST_F(AuditWindow, AFilterIsLeftOutAndAMistakeIsPointedAt)
{
    showTab(2);
    type(control("Documents to leave out"), "dunque");
    EXPECT_EQ(shownColumn("leave-out", "Of test").value(0), "20");
    type(control("Documents to leave out"), "gnre:blog");
    EXPECT_THAT(labelText("mistake"), mentions("genre"));
    EXPECT_EQ(headline(), "Nothing is left out.");
}

TEST_F(AuditWindow, AnotherCorpusHasItsOwnAuditAndIsTrainedOnRequest)
{
    showTab(1);
    EXPECT_EQ(shownColumn("audit-checks", "Where").value(0), "blog");
    const TempFolder sound;
    writeGxgCorpus(sound);
    open(sound.path());
    goTo("Audit");
    EXPECT_THAT(headline(), mentions("None of the 14 checks"));
    EXPECT_EQ(shownColumn("audit-checks", "Where").count("nothing found"), 14);
    showTab(2);
    click("Train the default recipe");
    EXPECT_THAT(headline(), mentions("Type a filter"));
}

} // namespace
} // namespace ductus
