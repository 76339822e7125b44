#include "tests/support/editing.h"
#include "tests/support/program.h"
#include "tests/ui/window_fixture.h"
#include "ui/shell/navigation.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTableView>
#include <QToolButton>

namespace ductus {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class CorpusEditing : public WindowFixture {
protected:
    CorpusEditing()
    {
        const Job job;
        afterTraining(saveStudyAs(openSource(writeLetters(folder()), {}, job), path, job));
        open(path);
    }

    CorpusPtr stored() const { return openSource(path, {}, Job()).corpus; }

    void chooseForDocument(const QString& text)
    {
        QMenu* menu = qobject_cast<QToolButton*>(button("Relabel or exclude this document"))->menu();
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->text().remove('&') == text)
                action->trigger();
        }
        settle();
    }

    QString path = folder().path("case.ductus");
};

TEST_F(CorpusEditing, AMessageThatComesLaterIsDroppedAddedAndPredicted)
{
    drop({folder().write("late.eml",
                         "From: x@example.org\nTo: y@example.org\nSubject: s\n\nwhilst whilst whilst\n")});
    click("Add");
    EXPECT_THAT(stored()->text(19), mentions("whilst"));
    EXPECT_THAT(shownText(), mentions("Only the questioned texts have changed since 2 runs"));
    click("Train again");
    EXPECT_THAT(allVisible("outdatedRuns"), IsEmpty());
    EXPECT_EQ(findRun(workspace().study().runs, "ngram-svm", "unlabelled")->predictionAt(1), "Bellweather");
}

TEST_F(CorpusEditing, KnownAndQuestionedTextsEachShowTheirOwnRunsPrediction)
{
    goTo("Documents");
    const QStringList predicted = columnOf(visible<QTableView>("documents"), "predicted");
    ASSERT_EQ(predicted.size(), 19);
    EXPECT_EQ(predicted[6], "Bellweather");
    EXPECT_EQ(predicted[18], "Abernathy"); // The questioned letter has that author's habit.

    ASSERT_EQ(runDuctus(folder(), {"export", path, "--out", "all.jsonl"}).status, 0);
    EXPECT_EQ(folder().read("all.jsonl").count(R"("predicted":"Abernathy")"), 7);
}

TEST_F(CorpusEditing, TheMenuExportsAllDocuments)
{
    chooseFromMenu("Export as JSON Lines…");
    choosePath(folder().path("all.jsonl"));
    EXPECT_EQ(folder().read("all.jsonl").count('\n'), 19);
}

TEST_F(CorpusEditing, ABadFileKeepsTheDialogAndWhatWasPasted)
{
    QApplication::clipboard()->setText("A\u00A0pasted\nnote");
    chooseFromMenu("Paste as a document…");
    pick("Their label is", "Known, and the same for all");
    EXPECT_FALSE(button("Add")->isEnabled());
    type(qobject_cast<QComboBox*>(control("Class"))->lineEdit(), "Dunstable", Qt::Key_End);
    click("Choose files…");
    choosePath(folder().write("bad.txt", "Citt\xE0"));
    click("Add");
    EXPECT_THAT(shownText(), mentions("not valid UTF-8"));
    click("OK");
    pick("Encoding", "windows-1252");
    click("Add");
    EXPECT_THAT(textsOf(*stored()).mid(19), ElementsAre("Città", "A\u00A0pasted\nnote"));
    EXPECT_EQ(stored()->classes().valueOf(20), "Dunstable");
}

TEST_F(CorpusEditing, ExcludesFromTheReaderAndUndoesByKeyAndInTheLog)
{
    readFirstDocument();
    chooseForDocument("Exclude from the corpus");
    EXPECT_EQ(labelText("count"), "18 of 18 documents");
    chooseFromMenu("Undo");
    EXPECT_EQ(labelText("count"), "19 of 19 documents");
    chooseFromMenu("Redo");
    EXPECT_THAT(stored()->excluded, ElementsAre(0));

    restart();
    open(path);
    chooseFromMenu("Log of edits…");
    click("Undo the latest");
    EXPECT_THAT(columnOf(visible<QTableView>(), "Edit"),
                ElementsAre("Undid revision 1", "Redid revision 1", "Undid revision 1", "Excluded 1 document"));
    EXPECT_THAT(stored()->excluded, IsEmpty());
}

TEST_F(CorpusEditing, EveryPageShowsAMergedAndCutCorpus)
{
    chooseFromMenu("Rename or merge classes…");
    pick("New name", "Bellweather");
    click("Merge");
    EXPECT_THAT(stored()->classes().values, ElementsAre("Bellweather", "Cholmondeley"));
    workspace().corpusEditor().cutIntoSamples({0, 18}, 10);
    workspace().corpusEditor().relabel({3}, {}); // It waits for the other.
    settle();
    EXPECT_EQ(editLogOf(*stored()).size(), 3);
    for (QAction* page : visible<Navigation>()->pageActions()) {
        page->trigger();
        settle();
        EXPECT_EQ(QApplication::activeModalWidget(), nullptr) << qPrintable(page->text());
    }
    goTo("Confusion");
    EXPECT_THAT(shownText(), mentions("labels that were corrected"));
}

TEST_F(CorpusEditing, AnEditOfAnUnsavedCorpusGoesIntoADraft)
{
    open(folder().path("letters"));
    emit workspace().requests().addDocumentsWanted();
    QTest::keyClicks(control("Or paste a text"), "Typed");
    click("Add");
    EXPECT_EQ(openSource(workspace().study().path, {}, Job()).corpus->text(19), "Typed");
    workspace().corpusEditor().undo();
    settle();
    EXPECT_EQ(openSource(workspace().study().path, {}, Job()).corpus->includedCount(), 19);
}

TEST_F(CorpusEditing, SharesWithoutTheWordsThatAreTicked)
{
    afterAdding(openSource(path, {}, Job()), {.pastedText = "we told Zebedee about Abernathy"});
    open(path);
    chooseFromMenu("Share a redacted copy…");
    EXPECT_EQ(qobject_cast<QListWidget*>(control("Likely left: tick to remove"))->item(0)->text(),
              "Zebedee · 1 document");
    click("Tick all");
    click("Save the copy…");
    choosePath(folder().path("copy.ductus"));
    EXPECT_THAT(shownText(), mentions("Wrote the redacted copy"));
    EXPECT_EQ(openSource(folder().path("copy.ductus"), {}, Job()).corpus->text(19),
              "we told <NAME/> about <NAME/>");
}

} // namespace
} // namespace ductus
