#include "core/corpus/revisions.h"
#include "core/formats/readers/added_documents.h"
#include "core/questions/answers.h"
#include "tests/support/writers.h"
#include "tests/ui/window_fixture.h"

#include <QTabBar>

namespace ductus {
namespace {

class AttributeWindow : public WindowFixture {
protected:
    void openCase()
    {
        folder().write("corpus/unknown/note.txt", proseBy(3, 320, 99).toUtf8());
        folder().write("corpus/unknown/splice.txt",
                       QString(proseBy(0, 900, 98) + ' ' + proseBy(1, 700, 99)).toUtf8());
        open(writeWriters(folder(), 6));
        goTo("Attribute");
    }

    void showTab(int tab)
    {
        auto* tabs = visible<QTabBar>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        settle();
    }
};

TEST_F(AttributeWindow, SaysWhatToDoWithoutAQuestionedText)
{
    open(writeWriters(folder(), 2));
    goTo("Attribute");
    EXPECT_THAT(headline(), mentions("Add a text without a label"));
}

TEST_F(AttributeWindow, ATextLeadsToItsAnswerASuspectAndAReport)
{
    openCase();
    clickHotspot("Questioned: note");
    EXPECT_THAT(headline(), mentions("Writer3 is the likeliest author of note"));
    pick("Suspect", "Writer3");
    EXPECT_THAT(headline(), testing::AllOf(mentions("times as likely if Writer3 wrote it"), mentions("Cllr")));

    folder().write("case/notes.txt", "mine");
    click("Case report…");
    choosePath(folder().path("case"));
    EXPECT_THAT(folder().files("case"),
                testing::ElementsAre("case-report.html", "case-report.pdf", "known-texts.csv", "notes.txt"));
    EXPECT_THAT(QString::fromUtf8(folder().read("case/case-report.html")), mentions("if Writer3 wrote it"));

    type(control("Known texts"), "label:Writer0,Writer1");
    EXPECT_THAT(headline(), mentions("needs 5 reference authors, not 2"));
}

TEST_F(AttributeWindow, ALaterTextGetsAReportOfItsOwnThatDisclosesTheEdits)
{
    openCase();
    folder().write("case/notes.txt", "mine");
    click("Case report…");
    choosePath(folder().path("case"));
    const QByteArray first = folder().read("case/case-report.html");

    workspace().corpusEditor().setExcluded(
        {workspace().study().corpus->classes().split(workspace().study().corpus->all())[0][0]}, true);
    workspace().corpusEditor().edit([](const Corpus& corpus, std::vector<Warning>& warnings, const Job& job) {
        return editToAdd(corpus, {.pastedText = proseBy(2, 320, 97), .pastedName = "late"}, warnings, job);
    });
    settle();
    EXPECT_THAT(headline(), mentions("Writer2 is the likeliest author of late"));
    click("Case report…");
    choosePath(folder().path("case"));
    EXPECT_EQ(folder().read("case/case-report.html"), first);
    EXPECT_THAT(QString::fromUtf8(folder().read("case/case-report-2/case-report.html")),
                testing::AllOf(mentions("Excluded 1 document"), mentions("(Writer0)")));
}

TEST_F(AttributeWindow, APinnedAnswerFollowsTheStudy)
{
    openCase();
    const Question question{.kind = "attribution"};
    const Sheet before = Answers(workspace().study()).to(question, Job())(Job());
    workspace().corpusEditor().renameClass("Writer3", "Rossi");
    settle();
    EXPECT_THAT(before.headline, mentions("Writer3"));
    EXPECT_THAT(Answers(workspace().study()).to(question, Job())(Job()).headline, mentions("Rossi"));
}

TEST_F(AttributeWindow, ASeamOpensItsPassage)
{
    openCase();
    pick("Text", "splice");
    showTab(2);
    EXPECT_THAT(headline(), mentions("like Writer0 before, and like Writer1 after"));
    Link opened;
    QObject listener;
    QObject::connect(&workspace().requests(), &Requests::linkOpened, &listener,
                     [&](const Link& link) { opened = link; });
    auto* stretches = visible<QAbstractItemView>("stretches-splice");
    clickItem(stretches, stretches->model()->index(1, 0));
    EXPECT_EQ(labelText("panelCaption"), "Questioned: splice");
    EXPECT_NEAR(opened.focus, sizeOf(proseBy(0, 900, 98)), 800);
}

} // namespace
} // namespace ductus
