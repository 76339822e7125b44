#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/ui/window_fixture.h"
#include "ui/pages/words/concordance_model.h"
#include "ui/pages/words/words_page.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QTextEdit>

namespace ductus {
namespace {

class Words : public WindowFixture {
protected:
    void SetUp() override
    {
        open(folder().write("a.txt",
                            gxgDoc("1", "diary", "F", "oggi piove, scrivi a jo@example.com") +
                                gxgDoc("2", "news", "M", "il governo oggi cade " + QByteArray(40, 'a')) +
                                gxgDoc("3", "diary", "F", QByteArray("mare ").repeated(30)) +
                                gxgDoc("4", "news", "M", QByteArray("monte ").repeated(30))));
        goTo("Words");
    }

    void showTab(int tab)
    {
        auto* tabs = visible<QTabBar>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        settle();
    }

    QTableView* lines() { return visible<QTableView>("concordance"); }
};

TEST(ConcordanceModel, KeepsQtsContractAndHoldsHalfAMillionHits)
{
    const auto corpus = std::make_shared<const Corpus>(
        buildCorpus({{"1", "one two three", {{"gender", "F"}}}}, "gender", Job()));
    ConcordanceModel model;
    const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    model.reset(corpus, std::make_shared<const std::vector<Hit>>(3, Hit{0, {0, 3}}));
    EXPECT_EQ(model.index(2, ConcordanceModel::Right).data().toString(), "two three");
    model.reset({}, {});
    EXPECT_EQ(model.rowCount(), 0);

    ConcordanceModel large;
    large.reset(corpus, std::make_shared<const std::vector<Hit>>(500'000, Hit{0, {4, 7}}));
    EXPECT_EQ(large.index(499'999, ConcordanceModel::Match).data().toString(), "two");
}

TEST_F(Words, LinesSortByAHeadingAndOpenTheirDocument)
{
    type(control("Search"), "oggi");
    EXPECT_EQ(columnOf(lines(), "Left"), QStringList({"", "il governo"}));
    const QHeaderView* header = lines()->horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(2) + 30, 5});
    settle();
    EXPECT_EQ(columnOf(lines(), "gender"), QStringList({"M", "F"}));
    clickItem(lines(), lines()->model()->index(0, 1));
    EXPECT_EQ(visible<QTextEdit>()->document()->find("oggi").charFormat().fontWeight(), QFont::Bold);
    EXPECT_THAT(visible<QTextEdit>()->toPlainText(), mentions("il governo"));
    type(control("Filter"), "genre:diary");
    EXPECT_EQ(headline(), "“oggi” has 1 hit in 1 of 2 documents.");
}

TEST_F(Words, CopiedAndExportedLinesAreMasked)
{
    const auto isMasked = testing::AllOf(mentions("<EMAIL/>"), testing::Not(mentions("example")));
    type(control("Search"), "jo");
    lines()->selectRow(0);
    lines()->setFocus();
    QTest::keySequence(lines(), QKeySequence::Copy);
    settle();
    EXPECT_THAT(QApplication::clipboard()->text(), isMasked);
    click("Export lines…");
    choosePath(folder().path("lines.csv"));
    EXPECT_THAT(QString(folder().read("lines.csv")), isMasked);
}

TEST_F(Words, ABadOrRunawayExpressionGetsAMessage)
{
    QTest::keyClick(control("Kind of pattern"), Qt::Key_Down);
    type(control("Search"), "(og");
    EXPECT_THAT(headline(), mentions("not valid"));
    type(control("Search"), "(a+)+b");
    EXPECT_THAT(headline(), mentions("takes too long"));
    type(control("Search"), "og+i");
    EXPECT_EQ(lines()->model()->rowCount(), 2);
}

TEST_F(Words, FrequencyAndProfileRowsOpenTheirDocuments)
{
    showTab(1);
    auto* table = visible<QTableView>("frequency");
    EXPECT_EQ(columnOf(table, "Word").first(3), QStringList({"mare", "monte", "oggi"}));
    clickItem(table, table->model()->index(2, 1));
    EXPECT_EQ(labelText("panelCount"), "2 documents");
    showTab(4);
    EXPECT_EQ(headline(), "F has 2 documents. Key: “mare”.");
}

TEST_F(Words, KeynessStartsFromAPresetAndPointsAtTheFilterThatIsWrong)
{
    showTab(3);
    EXPECT_EQ(static_cast<QComboBox*>(control("Preset"))->currentText(), "F against M");
    clickHotspot("gender:M · “monte”");
    EXPECT_EQ(labelText("panelCount"), "1 document");
    type(control("Second selection"), "genre:nwes");
    EXPECT_TRUE(control("Second selection")->parentWidget()->isAncestorOf(visible("mistake")));
}

TEST_F(Words, ALinkIsComparedWithTheRest)
{
    visible<WordsPage>()->showKeyWordsOf({"chosen", {3}});
    settle();
    EXPECT_EQ(headline(), "Most typical of chosen: “monte”. Most typical of the rest: “mare”.");
    type(control("First selection"), "gender:F");
    EXPECT_THAT(headline(), mentions("gender:F: “mare”"));
}

} // namespace
} // namespace ductus
