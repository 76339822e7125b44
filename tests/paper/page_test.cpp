#include "core/paper/pins.h"
#include "tests/support/matchers.h"
#include "tests/ui/window_fixture.h"
#include "ui/pages/paper/print_preview.h"
#include "ui/session/drafts.h"

#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QTest>

namespace ductus {
namespace {

class PaperWindow : public WindowFixture {
protected:
    QStringList listed()
    {
        const auto* list = qobject_cast<QListWidget*>(control("Figures and tables"));
        QStringList texts;
        for (int row = 0; row < list->count(); ++row)
            texts.append(list->item(row)->text());
        return texts;
    }
};

TEST_F(PaperWindow, PinsAreArrangedKeptInADraftAndExported)
{
    openGenres();
    train();
    goTo("Overview");
    for (int times = 0; times < 2; ++times) {
        QTest::mouseClick(visible("sets")->parentWidget()->findChild<QWidget*>("pin"), Qt::LeftButton);
        settle();
    }
    goTo("Confusion");
    click("Pin");
    goTo("Paper");
    EXPECT_EQ(labelText("headline"), "The paper has 1 figure and 1 table.");
    type(control("Caption"), "Our sets");
    click("Move down");
    EXPECT_THAT(listed(), testing::ElementsAre(mentions("Figure 1: "), QString("Table 1: Our sets")));
    click("Remove");
    EXPECT_EQ(listed().size(), 1);
    QTest::keyClick(control("Size"), Qt::Key_Up);
    settle();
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
    QDir().mkpath(folder().path("paper"));
    click("Export all…");
    choosePath(folder().path("paper"));
    EXPECT_THAT(QString(folder().read("paper/tables/sets.tex")), mentions("\\caption{Our sets.}"));
    EXPECT_TRUE(folder().read("paper/figures/confusion.pdf").startsWith("%PDF"));
}

TEST_F(PaperWindow, ATableIsPreviewedWithinItsPrintedWidthAndOpensItsDocuments)
{
    openGenres();
    goTo("Paper");
    qobject_cast<QListWidget*>(control("Figures and tables"))->setCurrentRow(2);
    settle();
    auto* preview = visible<PrintPreview>();
    EXPECT_THAT(shownText(), mentions("true size. tables/sets"));
    // Six rows and a heading of 9 pt type take at least 7 × 10.8 pt.
    EXPECT_GT(preview->centimetres().height(), 2.6);
    EXPECT_LT(preview->centimetres().width(), 16);
    QTest::mouseClick(preview, Qt::LeftButton, {}, {20, preview->height() / 3});
    settle();
    EXPECT_THAT(labelText("panelCount").toStdString(), testing::MatchesRegex("[12]0 documents"));
}

TEST_F(PaperWindow, WithNothingPinnedItOffersTheOverview)
{
    openGenres();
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
