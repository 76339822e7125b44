#include "core/study/study.h"
#include "tests/support/audits.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"
#include "tests/ui/window_fixture.h"
#include "ui/documents/document_model.h"
#include "ui/figures/figure_view.h"
#include "ui/shell/navigation.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTest>
#include <QTextEdit>
#include <QTreeWidget>

namespace ductus {
namespace {

class Workbenches : public WindowFixture {
protected:
    QString page() { return visible<Navigation>()->currentItem()->text(); }
    bool isPanelOpen() { return !allVisible<QTextEdit>().isEmpty(); }

    void runCommand(const QString& typed)
    {
        pressKeys(Qt::CTRL | Qt::Key_K);
        type(visible<QLineEdit>(), typed);
    }

    void openList(const Link& link)
    {
        workspace().requests().openLink(link);
        settle();
    }
};

TEST_F(Workbenches, OneClickLeadsFromACorpusToTheSkewOfEachGenre)
{
    openGenres();
    EXPECT_THAT(headline(), mentions("90 documents in 3 genres, labelled F or M."));
    click("Train the default recipe");

    EXPECT_EQ(page(), "Overview");
    const auto* view = visible<FigureView>("over-predicted");
    EXPECT_EQ(std::get<DivergingPlot>(view->figure().plot).rows.size(), 3U);
    EXPECT_EQ(view->visibleRegion().boundingRect(), view->rect());

    QTest::mouseClick(control("Documents: 90"), Qt::LeftButton);
    EXPECT_EQ(labelText("panelCount"), "90 documents");
}

TEST_F(Workbenches, AFindingOnTheOverviewLeadsToItsPage)
{
    saveStudyAs(trainedStudy(genreCorpus(flawedDocuments())), folder().path("flawed.ductus"), Job());
    open(folder().path("flawed.ductus"));
    click("Examine →");
    EXPECT_EQ(page(), "Audit");
    EXPECT_THAT(headline(), mentions("blog: 2 words change gender"));
}

TEST_F(Workbenches, TheReleasedKeysOpenTheirPages)
{
    openGenres();
    const QStringList pages{"Overview",  "Documents", "Words",   "Audit",   "Runs",
                            "Confusion", "Classes",   "Compare", "Diagnose"};
    for (int number = 0; number < pages.size(); ++number) {
        pressKeys(Qt::CTRL | Qt::Key(Qt::Key_1 + number));
        EXPECT_EQ(page(), pages[number]);
    }
}

TEST_F(Workbenches, ThePaletteReachesPagesActionsSystemsTasksClassesAndWords)
{
    openGenres();
    runCommand("train majority");
    runCommand("train ngram-svm");
    runCommand("conf");
    EXPECT_EQ(page(), "Confusion");
    runCommand("majority");
    runCommand("cross-news");
    EXPECT_EQ(workspace().focus().system(), "majority");
    EXPECT_EQ(control("Task")->property("currentText").toString(), "cross-news");
    runCommand("M");
    EXPECT_THAT(headline(), mentions("of the 5 documents of M"));
    runCommand("stanca");
    EXPECT_EQ(page(), "Words");
    EXPECT_THAT(headline(), mentions("“stanca” has"));
    runCommand("about duct");
    EXPECT_THAT(shownText(), mentions("Free software"));
}

TEST_F(Workbenches, ThePanelOpensOnAClickAndClosesWhenItsRunIsNoLongerChosen)
{
    openGenres();
    train();
    goTo("Documents");
    EXPECT_FALSE(isPanelOpen());

    goTo("Confusion");
    const Link link{"some", {20, 21}, "default", "in-blog"};
    openList(link);
    pressKeys(Qt::Key_Escape);
    EXPECT_FALSE(isPanelOpen());

    openList(link);
    pick("Task", "in-blog");
    EXPECT_TRUE(isPanelOpen());
    pick("Task", "in-news");
    EXPECT_FALSE(isPanelOpen());
}

TEST_F(Workbenches, AClassOpensFromATableAFigureAndTheReader)
{
    openGenres();
    train();
    goTo("Overview");
    auto* table = visible<QAbstractItemView>("class-sizes");
    clickItem(table, table->model()->index(1, 0));
    EXPECT_THAT(headline(), mentions("M has 45 documents"));

    goTo("Confusion");
    auto* matrix = visible<FigureView>();
    const auto name = std::ranges::find(matrix->canvas()->names(), "F", &Canvas::Name::text);
    QTest::mouseClick(matrix, Qt::LeftButton, {},
                      (name->area.center() * matrix->width() / matrix->canvas()->width()).toPoint());
    settle();
    EXPECT_THAT(headline(), mentions("F has 45 documents"));

    goTo("Runs");
    openList({"one", {1}});
    click("True: " + workspace().study().corpus->classes().valueOf(1));
    EXPECT_EQ(page(), "Classes");
    click("Back");
    EXPECT_EQ(page(), "Runs");
}

TEST_F(Workbenches, RowsShowTheMatchAndTheTags)
{
    open(folder().write("a.txt",
                        gxgDoc("1", "diary", "F", QByteArray("uno due ").repeated(100) + "ago\nnel pagliaio")));
    openList({.caption = "hits", .documents = {0}, .marked = {{"ago"}}});
    workspace().annotator().annotate({{Edit::Tag, "sharp", {0}}});
    const auto* list = visible<QAbstractItemView>("panelList");
    columnOf(list, "text");
    settle();

    EXPECT_EQ(columnOf(list, "text"), QStringList{"… due uno due uno due ago nel pagliaio"});
    EXPECT_EQ(list->model()->index(0, list->model()->columnCount() - 1).data(DocumentModel::matchRole),
              QPoint(22, 25));
    EXPECT_EQ(columnOf(list, "tags"), QStringList{"sharp"});
}

TEST_F(Workbenches, MailHasAShortHeaderAndWrappedProseReflows)
{
    const QByteArray body =
        "We have gone through the figures that you sent on Monday, and we\nthink that they are sound.\n\nAnn";
    folder().write("mail/1.eml", "From: ann@example.org\nTo: bob@example.org\nSubject: The figures\nDate: Mon, "
                                 "14 May 2001 10:00:00 +0000\n\n" +
                                     body);
    open(folder().path("mail"));
    readFirstDocument();
    EXPECT_THAT(shownText(), testing::AllOf(mentions("The figures"), testing::Not(mentions("bob@"))));
    click("All attributes");
    EXPECT_THAT(labelText("details"), mentions("to: bob@example.org"));

    auto* text = visible<QTextEdit>();
    EXPECT_THAT(text->toPlainText(), mentions("and we think that they are sound.\n\nAnn"));
    text->selectAll();
    text->copy();
    EXPECT_EQ(QApplication::clipboard()->text(), body);
    click("Join wrapped lines");
    EXPECT_EQ(text->toPlainText(), body);
}

TEST_F(Workbenches, DatesAreOfferedByMonthAndUniqueValuesNotAtAll)
{
    QByteArray rows = "label,sent,remark,text\n";
    for (int row = 0; row < 60; ++row)
        rows += QString("%1,2001-0%2-%3 10:00,subject %4,some text number %4\n")
                    .arg(row % 2 == 0 ? "a" : "b")
                    .arg(1 + row % 3)
                    .arg(10 + row / 4)
                    .arg(row)
                    .toUtf8();
    window().open(folder().write("a.csv", rows), ReadOptions());
    settle();
    goTo("Documents");
    auto* facets = visible<QTreeWidget>();
    EXPECT_TRUE(facets->findItems("remark", Qt::MatchExactly).isEmpty());
    const QTreeWidgetItem* dates = facets->findItems("sent", Qt::MatchExactly).at(0);
    ASSERT_EQ(dates->childCount(), 3);
    EXPECT_EQ(dates->child(1)->text(0), "2001-02");

    clickItem(facets, facets->indexFromItem(dates->child(1)));
    EXPECT_EQ(labelText("count"), "20 of 60 documents");
}

} // namespace
} // namespace ductus
