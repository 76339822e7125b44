#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/ui/window_fixture.h"
#include "ui/session/recent_files.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTableWidget>
#include <QTest>
#include <QTextEdit>
#include <QToolButton>

namespace ductus {
namespace {

using testing::ElementsAre;

class Tagging : public WindowFixture {
protected:
    void SetUp() override
    {
        open(folder().write("a.txt", gxgDoc("1", "diary", "F", "oggi piove") +
                                         gxgDoc("2", "news", "M", "scrivi a ada@example.org") +
                                         gxgDoc("3", "diary", "M", "domani")));
        readFirstDocument();
        window().activateWindow();
        visible("documents")->setFocus();
        settle();
    }

    /// To whatever has the focus. A line feed is Enter.
    void press(const QString& keys)
    {
        for (const QChar key : keys) {
            if (QWidget* completions = QApplication::activePopupWidget())
                completions->close();
            if (key == '\n' || key == u'↓')
                QTest::keyClick(QApplication::focusWidget(), key == '\n' ? Qt::Key_Return : Qt::Key_Down);
            else
                QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
        }
        settle();
    }

    void chooseFromButton(const QString& buttonText, const QString& actionText)
    {
        QMenu* menu = static_cast<QToolButton*>(button(buttonText))->menu();
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->text().remove('&') == actionText) {
                action->trigger();
                settle();
                return;
            }
        }
        FAIL() << "The menu lacks " << qPrintable(actionText);
    }

    QStringList shownTags() { return columnOf(visible<QTableView>("documents"), "tags"); }
};

TEST_F(Tagging, KeysTagAndAnnotateAndUndoTakesItBack)
{
    press("tirony, quote\n↓2↓1nnot sure 1\n");
    EXPECT_THAT(shownTags(), ElementsAre("irony, quote", "quote", "irony"));
    EXPECT_EQ(static_cast<QLineEdit*>(control("Note"))->text(), "not sure 1");
    chooseFromMenu("Undo");
    EXPECT_EQ(static_cast<QLineEdit*>(control("Note"))->text(), "");
    chooseFromMenu("Undo");
    EXPECT_THAT(shownTags(), ElementsAre("irony, quote", "quote", ""));
    chooseFromMenu("Redo");
    EXPECT_THAT(shownTags(), ElementsAre("irony, quote", "quote", "irony"));
}

TEST_F(Tagging, ANoteStaysOnItsDocumentWhenTrainingEnds)
{
    openGenres();
    readFirstDocument();
    visible("documents")->setFocus();
    press("↓↓nhalf");
    workspace().runActions().train();
    settle();
    press(" a note\n");
    EXPECT_EQ(workspace().study().annotations.notes, (QMap<int, QString>{{2, "half a note"}}));
}

TEST_F(Tagging, WorkOnAnUnnamedStudyOutlastsTheWindowAndMovesWithIt)
{
    press("tirony\nnwhy?\n");
    restart();
    open(folder().path("a.txt"));
    const QString draft = workspace().warnings().back().place.file;
    EXPECT_TRUE(recentFiles().contains(draft));
    open(draft);
    readFirstDocument();
    EXPECT_THAT(shownTags(), ElementsAre("irony", "", ""));
    EXPECT_EQ(static_cast<QLineEdit*>(control("Note"))->text(), "why?");

    chooseFromMenu("Save study");
    choosePath(folder().path("named.ductus"));
    EXPECT_FALSE(QFile::exists(draft));
    workspace().annotator().annotate({{Edit::Tag, "irony", {2}}});
    workspace().annotator().annotate({{Edit::Untag, "irony", {0}}});
    EXPECT_TRUE(window().close());
    EXPECT_THAT(openSource(folder().path("named.ductus"), {}, Job()).annotations.tagged["irony"],
                ElementsAre(2));
}

TEST_F(Tagging, ATagThatCannotBeStoredIsReportedAndKept)
{
    workspace().storage().saveAs(folder().path("s.ductus"));
    settle();
    ASSERT_TRUE(QFile::remove(folder().path("s.ductus")));
    workspace().annotator().annotate({{Edit::Tag, "irony", {2}}});
    settle();
    EXPECT_THAT(shownText(), mentions("no longer stored"));
    EXPECT_TRUE(workspace().storage().hasUnsavedWork());
}

TEST_F(Tagging, AWholeSelectionIsTaggedCountedAndItsFilterSaved)
{
    type(control("Filter"), "gender:M");
    chooseFromButton("All of these", "Tag them…");
    type(visible<QLineEdit>(), "his");
    EXPECT_THAT(shownTags(), ElementsAre("his", "his"));
    chooseFromButton("Saved", "Save this filter…");
    type(visible<QLineEdit>(), "men");
    type(control("Filter"), "");
    visible<QTabBar>()->setCurrentIndex(2);
    settle();
    EXPECT_THAT(columnOf(visible<QTableView>("tags-by-genre"), "his"), ElementsAre("1", "1"));
    chooseFromButton("Saved", "men");
    EXPECT_EQ(labelText("count"), "2 of 3 documents");
}

TEST_F(Tagging, ExportsAreMaskedUntilThatIsTurnedOff)
{
    const auto exported = [&](const QString& name) {
        chooseFromButton("All of these", "Export as CSV…");
        choosePath(folder().path(name));
        return QString(folder().read(name));
    };
    EXPECT_THAT(exported("masked.csv"), mentions("scrivi a <EMAIL/>"));
    chooseFromMenu("Mask e-mail addresses and phone numbers in exports");
    EXPECT_THAT(exported("plain.csv"), mentions("scrivi a ada@example.org"));
    chooseFromMenu("Mask e-mail addresses and phone numbers in exports");
}

TEST_F(Tagging, ASelectionIsExportedInGxgFormat)
{
    chooseFromButton("All of these", "Export in GxG format…");
    choosePath(folder().path("gxg"));
    EXPECT_THAT(QString(folder().read("gxg/Training/GxG_news.txt")), mentions("scrivi a <EMAIL/>"));
}

TEST_F(Tagging, AKeptDocumentStaysBesideTheNext)
{
    click("Keep beside");
    visible("documents")->setFocus();
    press("↓↓");
    QStringList texts;
    for (const QTextEdit* text : allVisible<QTextEdit>())
        texts.append(text->toPlainText());
    EXPECT_THAT(texts, testing::UnorderedElementsAre("oggi piove", "domani"));
    click("Stop comparing");
    EXPECT_EQ(allVisible<QTextEdit>().size(), 1);
}

TEST_F(Tagging, TheSampleHasAColumnForEachGenreWhoseCellsOpen)
{
    visible<QTabBar>()->setCurrentIndex(1);
    settle();
    auto* grid = visible<QTableWidget>("sample");
    EXPECT_EQ(grid->horizontalHeaderItem(0)->text(), "diary\n2 of 2");
    clickItem(grid, grid->model()->index(0, 1));
    EXPECT_EQ(visible<QTextEdit>()->toPlainText(), "scrivi a ada@example.org");
}

} // namespace
} // namespace ductus
