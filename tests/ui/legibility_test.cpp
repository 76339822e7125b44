#include "core/base/language.h"
#include "core/experiment/recipe.h"
#include "core/features/family.h"
#include "core/learn/learner.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/ui/legibility.h"
#include "tests/ui/window_fixture.h"
#include "ui/controls/controls.h"
#include "ui/shell/navigation.h"

#include <QAbstractItemView>
#include <QScrollBar>
#include <QTabBar>

namespace ductus {
namespace {

class Legibility : public WindowFixture {
protected:
    ~Legibility() override { setProgramLanguage(Language::English); }

    /// Every view of every page on a small laptop, with and without the document panel.
    void expectLegiblePages(const Link& link)
    {
        window().resize(1366, 740);
        workspace().runActions().train(builtInRecipe("ngram-svm"));
        settle();
        for (const QAction* page : visible<Navigation>()->pageActions()) {
            if (page->isSeparator())
                continue;
            SCOPED_TRACE(qPrintable(page->iconText()));
            goTo(page->iconText());
            QTabBar* tabs = allVisible<QTabBar>().value(0);
            for (int tab = 0; tab < (tabs != nullptr ? tabs->count() : 1); ++tab) {
                if (tabs != nullptr)
                    tabs->setCurrentIndex(tab);
                expectLegibleView(tab);
            }
            workspace().requests().openLink(link);
            expectLegibleView(-1);
        }
    }

    void expectLegibleView(int tab)
    {
        settle();
        EXPECT_EQ(textFaultsOf(window()).mid(0, 5).join("; "), "") << "view " << tab;
        EXPECT_EQ(window().size(), QSize(1366, 740)) << "view " << tab;
        for (const QAbstractItemView* view : allVisible<QAbstractItemView>()) {
            if (view->parent()->inherits("ductus::TableCard")) {
                EXPECT_EQ(view->verticalScrollBar()->maximum(), 0) << "Only the page may scroll.";
            }
        }
    }
};

TEST_F(Legibility, OfGenres)
{
    openGenres();
    expectLegiblePages({"some", {20, 21}, "ngram-svm", "in-blog"});
}

TEST_F(Legibility, OfManyAuthorsWithLongNames)
{
    writeMailbox(folder(), 20, "firstname.lastname@example.org-");
    open(folder().path());
    expectLegiblePages({"some", {0, 1}, "ngram-svm", "BigTest"});
}

TEST_F(Legibility, InItalian)
{
    // These keep the help that they are first made with, and later tests read it.
    families();
    learners();
    trainingOptions();
    setProgramLanguage(Language::Italian);
    restart();
    openGenres();
    expectLegiblePages({"some", {20, 21}, "ngram-svm", "in-blog"});
}

TEST(TextFaults, AreFoundWhereWordsAreCutOrOverprinted)
{
    QWidget holder;
    for (const char* text : {"a long first label", "second"}) {
        QLabel* label = plainLabel(text);
        label->setParent(&holder);
        label->setGeometry(0, 0, 50, 30);
    }
    holder.show();
    EXPECT_THAT(textFaultsOf(holder), testing::IsSupersetOf({QString("a long first label is cut"),
                                                             QString("second overlaps a long first label")}));
}

} // namespace
} // namespace ductus
