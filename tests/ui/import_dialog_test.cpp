#include "tests/ui/window_fixture.h"
#include "ui/shell/import_dialog.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenu>

namespace ductus {
namespace {

using testing::ElementsAre;

class Importing : public WindowFixture {
protected:
    void pick(const QString& name, const QString& item)
    {
        qobject_cast<QComboBox*>(control(name))->setCurrentText(item);
        settle();
    }

    QStringList previewed(const QString& heading)
    {
        return columnOf(qobject_cast<QAbstractItemView*>(control("Preview")), heading);
    }
};

TEST_F(Importing, ATableIsPreviewedWhileItsColumnsAreChosen)
{
    open(folder().write("a.csv", "Frase;Sesso;Parte\nuno;F;train\ndue;M;train\ntre;F;test\n"));
    EXPECT_THAT(labelText("importSummary"), mentions("recognised as the text"));
    EXPECT_FALSE(button("Open")->isEnabled());
    pick("Text", "Frase");
    pick("Target", "Sesso");
    EXPECT_THAT(previewed("text"), ElementsAre("uno", "due", "tre"));
    EXPECT_THAT(previewed("sesso"), ElementsAre("F", "M", "F"));
    EXPECT_EQ(labelText("importDetail"), "Tasks: cv.");
    pick("Split", "Parte");
    pick("Language", "it");
    EXPECT_FALSE(workspace().isOpen());
    EXPECT_TRUE(button("Open")->property("default").toBool());
    click("Open");
    EXPECT_THAT(workspace().study().corpus->taskNames(), ElementsAre("test"));
    EXPECT_EQ(workspace().study().corpus->language, "it");
}

TEST_F(Importing, BadBytesLeadToTheChoiceOfEncoding)
{
    open(folder().write("a.txt", gxgDoc("1", "diary", "F", "citt\xE0")));
    click("Choose encoding…");
    EXPECT_THAT(labelText("importSummary"), mentions("a.txt:2"));
    pick("Encoding", "windows-1252");
    EXPECT_THAT(previewed("text"), ElementsAre("città"));
    click("Open");
    EXPECT_EQ(workspace().study().corpus->text(0), "città");
}

TEST_F(Importing, TheOpenCorpusCanBeGivenAnotherTarget)
{
    openGenres();
    chooseFromMenu("This corpus again…");
    pick("Target", "genre");
    click("Open");
    EXPECT_EQ(workspace().study().corpus->target, "genre");
}

TEST_F(Importing, TheWindowMayCloseOverThePreview)
{
    open(folder().write("a.csv", "text,label\na,x\n"));
    qobject_cast<QComboBox*>(control("Target"))->setCurrentText("label");
    restart();
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(Importing, EveryPageShowsAnyKindOfTable)
{
    QString rows;
    for (const Document& each : genreDocuments())
        rows += QStringList{each.attributes["gender"], each.attributes["genre"], each.attributes["set"],
                            '"' + each.text + "\"\n"}
                    .join(',');
    for (const QString header : {"label,a,b", "label,a,split", "label,genre,b", "c,a,b"}) {
        restart();
        open(folder().write("a.csv", (header + ",text\n" + rows).toUtf8()));
        click("Open");
        if (header.startsWith("label")) {
            train();
            EXPECT_EQ(workspace().study().runs.size(), workspace().study().corpus->tasks.size());
        }
        for (const char* page : {"Overview", "Documents", "Words", "Audit", "Runs", "Confusion", "Classes",
                                 "Compare", "Diagnose"}) {
            goTo(page);
            ASSERT_EQ(QApplication::activeModalWidget(), nullptr) << page << shownText().toStdString();
        }
    }
}

TEST_F(Importing, MailHasItsOwnOptions)
{
    for (const QByteArray sender : {"ann@a.example", "ann@b.example", "bob@a.example"})
        folder().write(sender + ".eml", "From: " + sender + "\nTo: cy@a.example\nSubject: Hi\nMessage-ID: <" +
                                            sender +
                                            ">\nDate: Mon, 14 May 2001 16:39:00 -0700\n\nMine.\n\n> Theirs.\n");
    open(folder().path());
    chooseFromMenu("This corpus again…");
    EXPECT_THAT(shownText(), mentions("Redaction is imperfect"));
    auto* senders = qobject_cast<QListWidget*>(control("Senders"));
    for (const int sender : {0, 1})
        clickItem(senders, senders->model()->index(sender, 0));
    click("Merge into one author");
    EXPECT_THAT(previewed("author"), ElementsAre("ann@a.example", "ann@a.example", "bob@a.example"));
    QTest::keyClick(button("Leave out quoted and forwarded text"), Qt::Key_Space);
    settle();
    EXPECT_THAT(previewed("text"), testing::Each(QString("Mine.")));
    clickItem(senders, senders->model()->index(0, 0));
    click("Separate");
    EXPECT_EQ(senders->count(), 3);
}

TEST_F(Importing, AClickOnAColumnGivesItAPart)
{
    QByteArray rows;
    for (int row = 0; row < 6; ++row)
        rows += (row % 2 == 0 ? "x\tF" : "y\tM") + QByteArray("\tA text of more than a few words\n");
    open(folder().write("a.tsv", rows));
    EXPECT_EQ(labelText("importDetail"), "Choose it under “Target”, for example “1”.");
    auto* columns = qobject_cast<QAbstractItemView*>(control("Columns"));
    clickItem(columns, columns->model()->index(0, 1));
    auto* menu = columns->findChild<QMenu*>();
    ASSERT_NE(menu, nullptr);
    menu->setActiveAction(menu->actions()[1]);
    QTest::keyClick(menu, Qt::Key_Return);
    settle();
    EXPECT_EQ(columns->model()->headerData(1, Qt::Horizontal).toString(), "column_2 → Target");
    EXPECT_THAT(labelText("importReading"), mentions("no header"));
    click("Open");
    EXPECT_THAT(workspace().study().corpus->classes().values, ElementsAre("F", "M"));
}

} // namespace
} // namespace ductus
