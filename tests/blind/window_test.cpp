#include "tests/blind/readings.h"
#include "tests/ui/legibility.h"
#include "tests/ui/window_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTextEdit>

namespace ductus {
namespace {

class BlindWindow : public WindowFixture {
protected:
    void openStudyOf(const QString& source)
    {
        saveStudyAs({corpusAt(source)}, m_work.path("s.ductus"), Job());
        reopen();
    }

    void reopen()
    {
        restart();
        open(m_work.path("s.ductus"));
        goTo("Blind reading");
    }

    void design(const QString& task, int size)
    {
        click("New reading…");
        pick("Task", task);
        qobject_cast<QSpinBox*>(control("Most documents"))->setValue(size);
        settle();
    }

    void start(const QString& task, int size, const QString& reader)
    {
        design(task, size);
        qobject_cast<QComboBox*>(control("Reader"))->setCurrentText(reader);
        click("Start reading");
    }

    void press(const QKeySequence& keys)
    {
        QWidget* dialog = QApplication::activeModalWidget();
        dialog->activateWindow();
        settle();
        QTest::keySequence(dialog->windowHandle(), keys);
        settle();
    }

    /// As the study's file has it.
    BlindExperiment stored()
    {
        const Study study = openSource(m_work.path("s.ductus"), {}, Job());
        return blindExperiments(*study.corpus, study.annotations).at(0);
    }

    TempFolder m_work;
};

TEST_F(BlindWindow, ClassesThatAreDigitsAreTheirOwnKeys)
{
    QByteArray table = "text,irony\n";
    for (int row = 0; row < 20; ++row)
        table += "tweet number " + QByteArray::number(row) + (row % 2 == 0 ? ",0\n" : ",1\n");
    openStudyOf(folder().write("tweets.csv", table));
    start("cv", 4, "Ada");
    EXPECT_THAT(shownText(), mentions("irony"));
    for (const char* keys : {"1", "0", "?"})
        press(QKeySequence(keys));
    EXPECT_THAT(stored().readings.at(0).answers, testing::ElementsAre(1, 0, noAnswer, notYetRead));
}

TEST_F(BlindWindow, AReadingIsStoredKeyByKeyAndCountsOnlyOnceItIsFinished)
{
    writeGxgCorpus(folder());
    openStudyOf(folder().path());
    workspace().requests().openLink({"some", {20, 21}});
    start("in-blog", 4, "Ada");
    EXPECT_FALSE(window().findChild<QWidget*>("panelList")->isVisible());
    EXPECT_EQ(visible<QTextEdit>("blindText")->toPlainText(),
              workspace().study().corpus->text(stored().sample.documents[0]).trimmed());
    EXPECT_EQ(textFaultsOf(*QApplication::activeModalWidget()).join("; "), "");
    for (const char* keys : {"Return", "Right", "1", "0", "Left"})
        press(QKeySequence(keys));
    EXPECT_EQ(labelText("given"), "Your answer: Cannot tell");
    press(Qt::Key_2);
    EXPECT_THAT(stored().readings.at(0).answers, testing::ElementsAre(0, 1, notYetRead, notYetRead));

    reopen(); // With the reading still open.
    EXPECT_THAT(headline(), mentions("Ada (2 of 4)"));
    click("Continue as Ada");
    EXPECT_EQ(labelText("progress"), "Text 3 of 4");
    for (const char* keys : {"1", "1", "2"})
        press(QKeySequence(keys));
    EXPECT_THAT(stored().readings[0].answers, testing::ElementsAre(0, 1, 0, 0));
    EXPECT_EQ(stored().readings[0].state, BlindReading::Unfinished);
    click("Finish and see the results");
    EXPECT_THAT(headline(), mentions("Ada gets"));
    EXPECT_EQ(stored().readings[0].state, BlindReading::Finished);
    EXPECT_FALSE(workspace().annotator().history().canUndo());
    clickHotspot("Blind sample · Ada");
    EXPECT_EQ(labelText("panelCount"), "4 documents");

    start("in-blog", 4, "ada");
    EXPECT_THAT(labelText("sampleDescription"), mentions("already read"));
    click("Cancel");
    start("cross-blog", 4, "Bob");
    press(Qt::Key_Escape);
    EXPECT_THAT(headline(), mentions("results are hidden"));
    click("Show the results anyway");
    EXPECT_THAT(headline(), mentions("Ada gets"));
}

TEST_F(BlindWindow, OneOfManyAuthorsIsChosenByTyping)
{
    writeMailbox(folder(), 12, "writer");
    openStudyOf(folder().path());
    start("BigTest", 3, "Ada");
    EXPECT_THAT(visible<QTextEdit>("examples")->toPlainText(), mentions("regards"));
    for (const QString typed : {"nobody", "", "r11", "Writer1", "?"})
        type(control("Answer"), typed);
    const BlindExperiment experiment = stored();
    const QStringList& classes = experiment.sample.classes;
    EXPECT_THAT(experiment.readings.at(0).answers,
                testing::ElementsAre(classes.indexOf("writer11"), classes.indexOf("writer1"), noAnswer));
}

TEST_F(BlindWindow, ASpreadsheetGoesOutAndComesBack)
{
    writeGxgCorpus(folder());
    openStudyOf(folder().path());
    workspace().runActions().train(builtInRecipe("ngram-svm"));
    settle();
    design("in-news", 10);
    click("Write a spreadsheet…");
    choosePath(m_work.path("out.csv"));
    m_work.write("filled.csv", m_work.read("out.csv").replace(",,F | M", ",F,F | M"));
    click("Import a filled spreadsheet…");
    choosePath(m_work.path("filled.csv"));
    type(visible<QLineEdit>(), "Ada");
    EXPECT_THAT(headline(), mentions("Ada (50.0%)"));
    window().resize(1366, 740);
    settle();
    EXPECT_EQ(textFaultsOf(window()).join("; "), "");
    clickHotspot("Blind sample · answered by Ada and ngram-svm, in-genre");
    EXPECT_EQ(labelText("panelCount"), "10 documents");

    workspace().focus().choose("ngram-svm", "in-blog");
    click("New reading…");
    EXPECT_THAT(labelText("sampleDescription"), mentions("read by Ada"));
}

} // namespace
} // namespace ductus
