#include "tests/ui/window_fixture.h"
#include "ui/shell/navigation.h"

#include <QComboBox>
#include <QTextEdit>

namespace ductus {
namespace {

class BackAndForward : public WindowFixture {
protected:
    BackAndForward()
    {
        openGenres();
        train();
    }

    QString page() { return visible<Navigation>()->currentItem()->text(); }
    QComboBox* box(const QString& name) { return qobject_cast<QComboBox*>(control(name)); }

    void openList(const QString& caption, const Selection& documents, const QString& system = {})
    {
        workspace().requests().openLink({caption, documents, system, "in-blog"});
        settle();
    }
};

TEST_F(BackAndForward, RetracesPagesByArrowKeyAndMouseButton)
{
    goTo("Confusion");
    goTo("Classes");
    click("Back");
    EXPECT_EQ(page(), "Confusion");
    pressKeys(QKeySequence::Back);
    EXPECT_EQ(page(), "Runs");
    QTest::mouseClick(visible<Navigation>()->viewport(), Qt::BackButton);
    settle();
    EXPECT_EQ(page(), "Overview");
    EXPECT_FALSE(control("Back")->isEnabled());

    QTest::mouseClick(visible("headline"), Qt::ForwardButton);
    pressKeys(QKeySequence::Forward);
    EXPECT_EQ(page(), "Confusion");
    goTo("Words");
    EXPECT_FALSE(control("Forward")->isEnabled());
}

TEST_F(BackAndForward, BringsBackTheSystemAndTheTask)
{
    workspace().runActions().train(builtInRecipe("majority"));
    settle();
    goTo("Confusion");
    pick("Task", "in-news");
    pick("System", "default");
    click("Back");
    EXPECT_EQ(box("System")->currentText(), "majority");
    EXPECT_EQ(box("Task")->currentText(), "in-news");
    click("Back");
    EXPECT_EQ(box("Task")->currentText(), "all 6");

    goTo("Diagnose");
    pick("Task", "in-blog");
    pick("Task", "cross-diary");
    click("Back");
    EXPECT_EQ(box("Task")->currentText(), "in-blog");
}

TEST_F(BackAndForward, BringsBackThePanelsDocumentsAndTheOneBeingRead)
{
    openList("first", {1, 2, 3});
    auto* list = visible<QAbstractItemView>("panelList");
    clickItem(list, list->model()->index(2, 0));
    const QString text = visible<QTextEdit>()->toPlainText();
    openList("second", {4, 5});
    goTo("Documents");

    click("Back");
    EXPECT_EQ(labelText("panelCaption"), "second");
    click("Back");
    EXPECT_EQ(labelText("panelCaption"), "first");
    EXPECT_EQ(visible<QTextEdit>()->toPlainText(), text);
    click("Back");
    EXPECT_TRUE(allVisible("panelList").isEmpty());
    for (int step = 0; step < 3; ++step)
        click("Forward");
    EXPECT_EQ(page(), "Documents");
}

TEST_F(BackAndForward, OneClickIsOneStepHoweverMuchItChanges)
{
    openList("errors", {20, 21}, "default");
    click("Diagnose this run");
    EXPECT_EQ(page(), "Diagnose");
    click("Back");
    EXPECT_EQ(page(), "Runs");
    EXPECT_EQ(labelText("panelCaption"), "errors");
}

TEST_F(BackAndForward, NeverShowsDocumentsChosenByPredictionsThatWereReplaced)
{
    openList("errors", {20, 21}, "default");
    goTo("Confusion");
    train();
    while (control("Back")->isEnabled()) {
        click("Back");
        EXPECT_TRUE(allVisible("panelList").isEmpty());
    }
    EXPECT_EQ(page(), "Overview");
    EXPECT_EQ(workspace().focus().system(), "default");
}

TEST_F(BackAndForward, StartsAfreshWithAnotherCorpus)
{
    goTo("Confusion");
    click("Back");
    workspace().open(folder().write("other.txt", gxgDoc("1", "diary", "F")));
    settle();
    EXPECT_FALSE(control("Back")->isEnabled());
    EXPECT_FALSE(control("Forward")->isEnabled());
}

} // namespace
} // namespace ductus
