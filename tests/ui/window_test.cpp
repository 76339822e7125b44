#include "core/study/database.h"
#include "tests/ui/window_fixture.h"
#include "ui/figures/figure_view.h"
#include "ui/session/recent_files.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QFile>
#include <QMessageBox>
#include <QMimeData>
#include <QStatusBar>
#include <QTextEdit>

namespace ductus {
namespace {

class Window : public WindowFixture {
protected:
    void saveAs(const QString& path)
    {
        chooseFromMenu("Save study as…");
        choosePath(path);
    }

    void clickDiscard() { QTest::mouseClick(question()->button(QMessageBox::Discard), Qt::LeftButton); }
    QMessageBox* question() { return static_cast<QMessageBox*>(button("Cancel")->window()); }

    TempFolder elsewhere;
};

TEST_F(Window, GoesFromACorpusToACellsDocumentsToAPdf)
{
    // The test documents 3 and 4 are by F, in the words that only M used in training.
    folder().write("Training/a.txt",
                   gxgDoc("1", "diary", "F", "sono stanca") + gxgDoc("2", "diary", "F", "ero stanca") +
                       gxgDoc("3", "diary", "M", "molto lavoro") + gxgDoc("4", "diary", "M", "poco lavoro"));
    folder().write("Test/a.txt",
                   gxgDoc("1", "diary", "F", "sarò stanca") + gxgDoc("2", "diary", "M", "lavoro") +
                       gxgDoc("3", "diary", "F", "che lavoro") + gxgDoc("4", "diary", "F", "il lavoro"));
    click("Open folder…");
    choosePath(folder().path());
    goTo("Confusion");
    EXPECT_EQ(headline(), "There are no results yet.");
    click("Train the default recipe");

    clickHotspot("in-diary · F taken for M");
    EXPECT_EQ(labelText("panelCount"), "2 documents");
    EXPECT_EQ(labelText("panelCaption"), "in-diary · F taken for M");
    auto* list = visible<QAbstractItemView>("panelList");
    EXPECT_EQ(columnOf(list, "id"), QStringList({"3", "4"}));
    clickItem(list, list->model()->index(1, 0));
    EXPECT_EQ(visible<QTextEdit>()->toPlainText(), "il lavoro");
    EXPECT_THAT(labelText("verdict"), mentions("Predicted M"));

    click("Export…");
    type(control("Width"), "7.7", Qt::Key_Tab);
    type(control("Height"), "9", Qt::Key_Tab);
    type(control("File"), elsewhere.path("matrix.pdf"), Qt::Key_Tab);
    click("Export");
    const QByteArray pdf = elsewhere.read("matrix.pdf");
    EXPECT_THAT(pdf.mid(pdf.indexOf("/MediaBox"), 60).toStdString(),
                testing::ContainsRegex(R"(^/MediaBox \[0 0 218(\.[0-9]+)? 255(\.[0-9]+)?\])")); // In points.
    EXPECT_THAT(window().statusBar()->currentMessage(), mentions("matrix.pdf"));
}

TEST_F(Window, AsksBeforeAnExportReplacesAFile)
{
    openGenres();
    const QString path = elsewhere.write("kept.svg", "mine");
    click("Export…");
    type(control("File"), path, Qt::Key_Tab);
    click("Export");
    click("No");
    EXPECT_EQ(elsewhere.read("kept.svg"), "mine");
    click("Export");
    click("Yes");
    EXPECT_TRUE(elsewhere.read("kept.svg").contains("<svg"));
}

TEST_F(Window, AnExportNeverReplacesAFileOfTheCorpus)
{
    openGenres();
    const QString source = workspace().study().corpus->column(attribute::file).valueOf(0);
    const QByteArray documents = folder().read(source);
    // The link stands in for a document that is itself a PDF.
    const QString path = elsewhere.path("letter.pdf");
    ASSERT_TRUE(QFile::link(folder().path(source), path));
    click("Export…");
    type(control("File"), path, Qt::Key_Tab);
    click("Export");
    click("Yes");
    EXPECT_THAT(shownText(), mentions("This file holds the corpus or a study"));
    EXPECT_EQ(elsewhere.read("letter.pdf"), documents);
}

TEST_F(Window, CopiesAFigureAsAnImageAndAsVectors)
{
    openGenres();
    train();
    goTo("Confusion");
    QApplication::clipboard()->clear();
    click("Copy");
    EXPECT_EQ(QApplication::clipboard()->image().width(), 1890); // 16 cm at 300 dots per inch.
    EXPECT_TRUE(QApplication::clipboard()->mimeData()->data("image/svg+xml").contains(">diary<"));
    EXPECT_TRUE(QApplication::clipboard()->mimeData()->data("application/pdf").startsWith("%PDF"));
}

TEST_F(Window, ALargeMatrixFitsTheWindowAndZoomsUntilItsNamesShow)
{
    writeMailbox(folder(), 72, "x");
    open(folder().path());
    train();
    goTo("Confusion");
    const auto* matrix = visible<FigureView>("confusion-full-BigTest");
    const auto isNamed = [&] {
        return std::ranges::count(matrix->canvas()->names(), "x71", &Canvas::Name::text) > 0;
    };
    EXPECT_LT(matrix->mapTo(&window(), matrix->rect().bottomLeft()).y(), window().height());
    EXPECT_FALSE(isNamed());

    click("Zoom in");
    EXPECT_TRUE(isNamed());
}

TEST_F(Window, AFailedOpenGivesFileLineAndCauseAndKeepsTheStudy)
{
    openGenres();
    train();
    const Study before = workspace().study();
    const QString sentence = headline();

    open(elsewhere.write("twice.txt", gxgDoc("1", "diary", "F") + gxgDoc("1", "diary", "M")));
    clickDiscard();
    settle();
    EXPECT_THAT(shownText(), mentions("twice.txt:4: The id “1” is repeated"));
    click("OK");

    EXPECT_EQ(headline(), sentence);
    EXPECT_EQ(workspace().study().corpus, before.corpus);
    EXPECT_EQ(workspace().study().runs, before.runs);
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Window, CancelledTrainingChangesNothing)
{
    openGenres();
    const QString path = elsewhere.path("a.ductus");
    saveAs(path);
    goTo("Runs");
    // While another writer has the study, training cannot end before Cancel is clicked.
    Database(path, path).write([&] {
        QTest::mouseClick(button("Train the default recipe"), Qt::LeftButton);
        EXPECT_FALSE(button("Train")->isEnabled());
        waitUntil([&] {
            return std::ranges::any_of(allVisible<QAbstractButton>(),
                                       [](const QAbstractButton* each) { return each->text() == "Cancel"; });
        });
        QTest::mouseClick(button("Cancel"), Qt::LeftButton);
    });
    settle();

    EXPECT_EQ(window().statusBar()->currentMessage(), "Cancelled. Nothing has changed.");
    EXPECT_EQ(headline(), "There are no results yet.");
    EXPECT_TRUE(openSource(path, {}, Job()).runs.empty());
    train();
    EXPECT_EQ(openSource(path, {}, Job()).runs.size(), 6U);
}

TEST_F(Window, ASavedStudyReopensFromTheWelcomePageWithoutItsCorpus)
{
    openGenres();
    train();
    goTo("Overview");
    const QString before = headline();
    saveAs(elsewhere.path("mine"));
    EXPECT_EQ(window().windowTitle(), "mine.ductus[*]");
    EXPECT_FALSE(window().isWindowModified());

    ASSERT_TRUE(QDir(folder().path()).removeRecursively());
    restart();
    click("mine.ductus");
    EXPECT_EQ(headline(), before);
}

TEST_F(Window, RecentFilesAreTheLatestFirstAndStillExist)
{
    const QString first = elsewhere.write("first.txt", gxgDoc("1", "diary", "F"));
    const QString second = elsewhere.write("second.txt", gxgDoc("1", "news", "F"));
    open(first);
    open(second);
    chooseFromMenu(first);
    EXPECT_EQ(window().windowTitle(), "first[*]");
    EXPECT_EQ(recentFiles(), QStringList({first, second}));
    ASSERT_TRUE(QFile::remove(second));
    EXPECT_EQ(recentFiles(), QStringList{first});
}

TEST_F(Window, ASampleOpensWithResultsAndSaysThatItIsInvented)
{
    click("Italian diaries, news and tweets");
    EXPECT_THAT(headline(), mentions("Trained on other genres"));
    EXPECT_THAT(shownText(), mentions("model-written"));
    EXPECT_TRUE(recentFiles().isEmpty());
}

TEST_F(Window, OpensADroppedFolderButNotSeveralFiles)
{
    writeGxgCorpus(folder());
    drop({folder().path("Training"), folder().path("Test")});
    EXPECT_THAT(shownText(), mentions("Several files were dropped."));
    click("OK");
    drop({folder().path()});
    EXPECT_THAT(headline(), mentions("90 documents"));
}

TEST_F(Window, ClosingWithUnsavedRunsAsks)
{
    openGenres();
    train();
    window().close();
    EXPECT_THAT(shownText(), mentions("Save this work"));
    click("Cancel");
    EXPECT_TRUE(window().isVisible());

    window().close();
    clickDiscard();
    settle();
    EXPECT_FALSE(window().isVisible());
}

TEST_F(Window, ClosesAfterSavingWhenAskedTo)
{
    openGenres();
    train();
    window().close();
    click("Save");
    choosePath(elsewhere.path("last.ductus"));
    EXPECT_FALSE(window().isVisible());
    EXPECT_EQ(openSource(elsewhere.path("last.ductus"), {}, Job()).runs.size(), 6U);
}

TEST_F(Window, ClosesAtOnceWithNothingToLose)
{
    openGenres();
    EXPECT_TRUE(window().close());
}

} // namespace
} // namespace ductus
