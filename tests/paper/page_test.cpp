#include "core/paper/pins.h"
#include "tests/support/matchers.h"
#include "tests/ui/legibility.h"
#include "tests/ui/window_fixture.h"
#include "ui/figures/figure_view.h"
#include "ui/pages/paper/print_preview.h"
#include "ui/session/drafts.h"
#include "ui/sheets/block_card.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QMimeData>
#include <QTabBar>
#include <QTest>
#include <QTextDocument>
#include <QTextTable>

namespace ductus {
namespace {

class PaperWindow : public WindowFixture {
protected:
    QListWidget* list(const QString& name = "Figures and tables")
    {
        return qobject_cast<QListWidget*>(control(name));
    }

    QStringList listed()
    {
        QStringList texts;
        for (int row = 0; row < list()->count(); ++row)
            texts.append(list()->item(row)->data(Qt::AccessibleTextRole).toString());
        return texts;
    }

    void pin(const QString& id)
    {
        QWidget* card = visible(id)->parentWidget();
        QTest::mouseClick(card->findChild<QWidget*>("pin"), Qt::LeftButton);
        settle();
    }

    void showForm(int tab)
    {
        visible<QTabBar>()->setCurrentIndex(tab);
        settle();
    }

    void exportAll()
    {
        QDir().mkpath(folder().path("paper"));
        click("Export all…");
        choosePath(folder().path("paper"));
    }

    QString exported(const QString& name) { return folder().read("paper/" + name); }
};

TEST_F(PaperWindow, PinsAreArrangedKeptInADraftAndExported)
{
    openGenres();
    train();
    goTo("Overview");
    pin("sets");
    pin("sets");
    goTo("Confusion");
    click("Pin");
    goTo("Paper");
    EXPECT_EQ(labelText("headline"), "The paper has 1 figure and 1 table.");

    type(control("Caption"), "Our sets");
    click("Move down");
    EXPECT_THAT(listed(), testing::ElementsAre(mentions("Figure 1: "), QString("Table 1: Our sets")));
    click("Remove");
    EXPECT_EQ(listed().size(), 1);
    showForm(1);
    pick("Size", "ACL column");
    EXPECT_NEAR(visible<PrintPreview>()->centimetres().width(), 7.7, 0.01);
    workspace().annotator().history().undo();
    workspace().annotator().history().undo();
    settle();

    const QString draft = workspace().study().path;
    ASSERT_TRUE(isDraft(draft));
    restart();
    open(draft);
    goTo("Paper");
    EXPECT_EQ(listed().value(1), "Table 1: Our sets");
    exportAll();
    EXPECT_THAT(exported("tables/sets.tex"), mentions("\\caption{Our sets.}"));
    EXPECT_TRUE(exported("figures/confusion.pdf").startsWith("%PDF"));
}

TEST_F(PaperWindow, AnEditedPinTakesNewNumbersAndShowsWhatChangedUntilItIsSeenOrFrozen)
{
    openGenres();
    train();
    goTo("Compare");
    pin("accuracy");
    goTo("Paper");
    type(control("Name"), "main result");
    list("Rows")->item(0)->setCheckState(Qt::Unchecked);
    settle();
    list("Rows")->item(1)->setText("Private writing");
    settle();
    type(control("Axis title"), "Right (%)");
    EXPECT_EQ(textFaultsOf(window()).join("; "), "");
    exportAll();
    const QString before = exported("data/main-result.csv");

    const auto answerAlways = [&](int label) {
        auto run = *findRun(workspace().study().runs, "default", "in-diary");
        std::ranges::fill(run.predicted, label);
        run.predicted[0] = 1;
        workspace().runActions().addRuns({std::make_shared<const ductus::Run>(run)}, {});
        settle();
    };
    answerAlways(0);
    EXPECT_THAT(listed()[0], mentions("updated"));
    EXPECT_THAT(labelText("pinStatus"), mentions("→ 40.0"));
    exportAll();
    EXPECT_NE(exported("data/main-result.csv"), before);
    EXPECT_THAT(
        exported("data/main-result.csv"),
        testing::AllOf(mentions("Right,Private writing,In-genre,0.4,"), testing::Not(mentions("blog"))));
    click("Mark as seen");
    EXPECT_THAT(listed()[0], testing::Not(mentions("updated")));

    pick("Numbers", "Frozen");
    answerAlways(1);
    EXPECT_THAT(labelText("pinStatus"), testing::AllOf(mentions("Frozen"), mentions("40.0 → 50.0")));
}

TEST_F(PaperWindow, DisplayNamesHoldOnEveryPageAndCanBeUndone)
{
    openGenres();
    train();
    goTo("Paper");
    showForm(2);
    list("Classes")->item(0)->setText("Women");
    settle();
    goTo("Confusion");
    const auto rows = [&] { return std::get<MatrixPlot>(visible<FigureView>()->figure().plot).rows; };
    EXPECT_EQ(rows(), QStringList({"Women", "M"}));
    workspace().annotator().history().undo();
    settle();
    EXPECT_EQ(rows(), QStringList({"F", "M"}));
}

TEST_F(PaperWindow, FiguresAreJoinedAndANumberBecomesAMacro)
{
    openGenres();
    pin("set-sizes");
    pin("lengths");
    click("Pin a number…");
    type(control("Find"), "news test F", Qt::Key_Tab);
    type(control("Macro"), "news women");
    goTo("Paper");
    list()->item(1)->setSelected(true);
    click("Join");
    EXPECT_THAT(listed(), testing::ElementsAre(mentions("Figure 1"), mentions("Panel (a)"),
                                               mentions("Panel (b)"), mentions("5: ")));
    exportAll();
    EXPECT_THAT(exported("numbers.tex"), mentions(R"(\newcommand{\numNewsWomen}{5})"));
    EXPECT_THAT(exported("figures/panels.svg"), mentions("(b) Document length"));
}

TEST_F(PaperWindow, ATableIsPreviewedWithinItsPrintedWidthAndOpensItsDocuments)
{
    openGenres();
    goTo("Paper");
    auto* preview = visible<PrintPreview>();
    EXPECT_THAT(listed()[0], mentions("Table 1: Sets"));
    // Six rows and a heading of 9 pt type take at least 7 × 10.8 pt.
    EXPECT_GT(preview->centimetres().height(), 2.6);
    EXPECT_LT(preview->centimetres().width(), 16);
    pick("Zoom", "True size");
    const int width = preview->width();
    pick("Zoom", "200%");
    EXPECT_NEAR(preview->width(), 2 * width, 2);
    QTest::mouseClick(preview, Qt::LeftButton, {}, {preview->width() / 8, preview->height() * 2 / 5});
    settle();
    EXPECT_THAT(labelText("panelCount").toStdString(), testing::MatchesRegex("[12]0 documents"));
}

TEST_F(PaperWindow, ACopiedTableIsATableForAWordProcessor)
{
    openGenres();
    emit qobject_cast<BlockCard*>(visible("sets")->parentWidget())->copyWanted();
    QTextDocument document;
    document.setHtml(QApplication::clipboard()->mimeData()->html());
    const auto* table = qobject_cast<QTextTable*>(document.rootFrame()->childFrames().value(0));
    ASSERT_NE(table, nullptr);
    EXPECT_EQ(std::pair(table->rows(), table->columns()), std::pair(7, 7));
}

TEST_F(PaperWindow, WithNothingPinnedItOffersTheOverview)
{
    openGenres();
    train();
    goTo("Paper");
    EXPECT_THAT(labelText("headline"), mentions("Nothing is pinned"));
    const QStringList overview = listed();
    ASSERT_GE(overview.size(), 4);
    click("Pin all");
    EXPECT_EQ(pinKeys(workspace().study().annotations).size(), overview.size());
    EXPECT_EQ(listed(), overview);
}

} // namespace
} // namespace ductus
