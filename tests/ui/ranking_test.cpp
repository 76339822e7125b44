#include "tests/support/rankings.h"
#include "tests/ui/window_fixture.h"

#include <QMenu>
#include <QTabBar>
#include <QTableView>

namespace ductus {
namespace {

class RankingWindow : public WindowFixture {
protected:
    void showRanking(const Study& study)
    {
        open(saveStudyAs(study, folder().path("ranked.ductus"), Job()).path);
        goTo("Ranking");
    }

    QStringList systems() { return columnOf(visible<QTableView>("ranking-in-genre"), "System"); }

    void choosePublishedAction(int index)
    {
        auto* menu = button("Quoted scores")->findChild<QMenu*>();
        emit menu->aboutToShow();
        menu->actions().at(index)->trigger();
        settle();
    }
};

TEST_F(RankingWindow, BestValuesAreBoldAndNumbersOpenTheirDocuments)
{
    showRanking(fourSystems());
    EXPECT_THAT(headline(), mentions("In-genre, ace is first"));
    auto* table = visible<QTableView>("ranking-in-genre");
    EXPECT_TRUE(table->model()->index(0, 2).data(Qt::FontRole).value<QFont>().bold());
    EXPECT_FALSE(table->model()->index(1, 2).data(Qt::FontRole).isValid());
    clickItem(table, table->model()->index(1, 4));
    EXPECT_THAT(labelText("panelCaption"), mentions("in-news · bee"));
    EXPECT_THAT(labelText("panelCount"), mentions("10 documents"));

    auto* tabs = visible<QTabBar>();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(2).center());
    settle();
    clickHotspot("in-genre · just one of ace and bee is right");
    EXPECT_THAT(labelText("panelCount"), mentions("6 documents"));
}

TEST_F(RankingWindow, AFilterOrTheAuditRecomputesIt)
{
    showRanking(fourSystems());
    type(control("Documents to rank on"), "genre:news");
    EXPECT_EQ(systems().value(0), "bee");
    EXPECT_THAT(shownText(), mentions("10 of 14 test documents"));
    type(control("Documents to rank on"), "gnre:news");
    EXPECT_THAT(labelText("mistake"), mentions("genre"));
    type(control("Documents to rank on"), "set:test");
    click("Without what the audit flagged");
    EXPECT_THAT(shownText(), mentions("Recomputed on “set:test -audit:*”"));
}

TEST_F(RankingWindow, QuotedScoresOutliveSavingAndCanBeRemoved)
{
    showRanking(fourSystems());
    choosePublishedAction(0);
    choosePath(folder().write("paper.csv", "system,task,accuracy\nzed,in-blog,0.9\nzed,in-news,0.8\n"));
    EXPECT_EQ(systems().value(0), "zed (quoted)");
    workspace().storage().saveAs(folder().path("copy.ductus"));
    settle();
    EXPECT_EQ(systems().value(0), "zed (quoted)");
    restart();
    open(folder().path("copy.ductus"));
    goTo("Ranking");
    EXPECT_EQ(systems().value(0), "zed (quoted)");
    choosePublishedAction(1);
    EXPECT_EQ(systems().value(0), "ace");
}

TEST_F(RankingWindow, LongNamesAreShownWhole)
{
    showRanking(crowdOfSystems(50));
    auto* table = visible<QTableView>("ranking-test");
    ASSERT_EQ(table->model()->rowCount(), 50);
    for (const QString& name : columnOf(table, "System"))
        EXPECT_GT(table->columnWidth(1), table->fontMetrics().horizontalAdvance(name));
}

} // namespace
} // namespace ductus
