#include "tests/ui/window_fixture.h"
#include "ui/documents/redaction_chip.h"

#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTextEdit>
#include <QTreeWidget>

namespace ductus {
namespace {

class Documents : public WindowFixture {
protected:
    void SetUp() override
    {
        open(folder().write("a.txt", gxgDoc("9", "diary", "F", "oggi piove") +
                                         gxgDoc("10", "news", "M", "il governo cade oggi") +
                                         gxgDoc("2", "diary", "M", "domani")));
        readFirstDocument();
    }

    QStringList ids() { return columnOf(visible<QTableView>("documents"), "id"); }

    void clickFacet(const QString& value)
    {
        const auto* facets = visible<QTreeWidget>();
        const QAbstractItemModel* model = facets->model();
        clickItem(visible<QTreeWidget>(),
                  model->match(model->index(0, 0), Qt::DisplayRole, value, 1, Qt::MatchRecursive).value(0));
    }

    void clickHeading(int section)
    {
        const QHeaderView* header = visible<QTableView>("documents")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(section) + header->sectionSize(section) / 2, 5});
        settle();
    }
};

TEST_F(Documents, ATypedFilterNarrowsTheListAndMarksItsWord)
{
    EXPECT_EQ(labelText("count"), "3 of 3 documents");
    type(control("Filter"), "oggi gender:M");
    EXPECT_EQ(labelText("count"), "1 of 3 documents");
    EXPECT_EQ(ids(), QStringList{"10"});
    const QTextDocument* text = visible<QTextEdit>()->document();
    EXPECT_EQ(text->find("oggi").charFormat().fontWeight(), QFont::Bold);
    EXPECT_EQ(text->find("governo").charFormat().fontWeight(), QFont::Normal);
}

TEST_F(Documents, EnterKeepsAValueThatBeginsALongerOne)
{
    workspace().open(folder().write("b.csv", "label,text\nlarge,one text\nlarge+,another text\n"));
    settle();
    ASSERT_EQ(workspace().study().corpus->size(), 2);
    readFirstDocument();
    auto* field = static_cast<QLineEdit*>(control("Filter"));
    field->setFocus();
    QTest::keyClicks(field, "label:large");
    settle();
    QAbstractItemView* offers = field->completer()->popup();
    ASSERT_TRUE(offers->isVisible());
    QTest::keyClick(offers, Qt::Key_Return);
    settle();
    EXPECT_EQ(field->text(), "label:large");
}

TEST_F(Documents, AClickOnAFacetWritesTheFilterAndAnotherTakesItBack)
{
    clickFacet("diary");
    EXPECT_EQ(static_cast<QLineEdit*>(control("Filter"))->text(), "genre:diary");
    EXPECT_EQ(ids(), QStringList({"9", "2"}));
    clickFacet("diary");
    EXPECT_EQ(labelText("count"), "3 of 3 documents");
}

TEST_F(Documents, AMistakeIsShownUntilItIsMended)
{
    type(control("Filter"), "oggi genre:dairy");
    EXPECT_THAT(labelText("mistake"), mentions(">genre:dairy</b>"));
    EXPECT_THAT(labelText("mistake"), mentions("diary"));
    EXPECT_THAT(labelText("count"), mentions("Not filtered"));
    type(control("Filter"), "oggi genre:diary");
    EXPECT_TRUE(allVisible("mistake").isEmpty());
    EXPECT_EQ(ids(), QStringList{"9"});
}

TEST_F(Documents, AHeadingSortsAndTheOrderOutlastsAFilter)
{
    clickHeading(0);
    EXPECT_EQ(ids(), QStringList({"2", "9", "10"}));
    clickHeading(0);
    EXPECT_EQ(ids(), QStringList({"10", "9", "2"}));
    type(control("Filter"), "oggi");
    EXPECT_EQ(ids(), QStringList({"10", "9"}));
    EXPECT_EQ(visible<QTextEdit>()->toPlainText(), "il governo cade oggi");
}

class MailReader : public WindowFixture {
protected:
    QTextEdit* read(const QByteArray& body)
    {
        open(folder().write("Train.xml", "<training>\n" + panText("m1", "ann", body) + "</training>\n"));
        readFirstDocument();
        return visible<QTextEdit>();
    }

    static QString copyAll(QTextEdit* text)
    {
        text->selectAll();
        text->copy();
        return QApplication::clipboard()->text();
    }
};

TEST_F(MailReader, ShowsRedactionsAsChipsAndCopiesThemAsTyped)
{
    const QString typed = "  Dear <NAME/>,\n\n\twrite\u00a0to <EMAIL/> 😀";
    QTextEdit* text = read(typed.toUtf8());
    EXPECT_EQ(text->toPlainText(), "  Dear \ufffc,\n\n\twrite to \ufffc 😀");
    EXPECT_EQ(text->document()->find("\ufffc").charFormat().objectType(), RedactionChip::objectType);
    EXPECT_EQ(copyAll(text), typed);
}

TEST_F(MailReader, ShowsAHugeMessageInPartsThatLoseNothing)
{
    QByteArray body;
    for (int line = 0; body.size() < 1'600'000; ++line)
        body += "Line " + QByteArray::number(line) + " of the report that <NAME/> asked for.\n";
    QTextEdit* text = read(body + "The end.");
    EXPECT_THAT(shownText(), mentions("Part 1 of 101"));

    QString copied;
    for (int part = 0; part < 101; ++part) {
        EXPECT_LE(text->document()->characterCount(), 16'001);
        copied += copyAll(text);
        QTest::mouseClick(button("Next"), Qt::LeftButton);
    }
    EXPECT_TRUE(copied == body + "The end.");
    click("Previous");
    EXPECT_THAT(shownText(), mentions("Part 100 of 101"));

    type(control("Filter"), "\"Line 20000\"");
    EXPECT_THAT(text->toPlainText(), mentions("Line 20000 of"));
}

TEST_F(MailReader, MarkupInTextAndLabelsStaysText)
{
    const QString path = folder().write("a.txt", gxgDoc("1", "diary", "F", "<b>ciao</b>"));
    const QString marked = folder().path("<i>a.txt");
    ASSERT_TRUE(QFile::rename(path, marked));
    open(marked);
    readFirstDocument();
    EXPECT_EQ(visible<QTextEdit>()->toPlainText(), "<b>ciao</b>");
    EXPECT_THAT(shownText(), mentions("<i>a.txt#1"));
    for (const QLabel* label : allVisible<QLabel>())
        EXPECT_EQ(label->textFormat(), Qt::PlainText) << qPrintable(label->text());

    const QAbstractItemModel* list = visible<QTableView>("documents")->model();
    EXPECT_EQ(list->index(0, list->columnCount() - 1).data(Qt::ToolTipRole).toString(),
              "<qt>&lt;b&gt;ciao&lt;/b&gt;</qt>");
    type(control("Filter"), "genre:\"<u>\"");
    EXPECT_THAT(labelText("mistake"), testing::Not(mentions("<u>")));
}

} // namespace
} // namespace ductus
