#include "tests/ui/window_fixture.h"
#include "ui/figures/figure_view.h"
#include "ui/shell/navigation.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabBar>
#include <QTreeWidget>

namespace ductus {
namespace {

QStringList repeatedAmong(const QList<QKeySequence>& keys)
{
    QStringList repeated;
    for (const QKeySequence& each : keys) {
        if (!each.isEmpty() && keys.count(each) > 1)
            repeated.append(each.toString());
    }
    return repeated;
}

QList<QKeySequence> mnemonicsOf(const QWidget* menu)
{
    QList<QKeySequence> keys;
    for (const QAction* action : menu->actions())
        keys.append(QKeySequence::mnemonic(action->text()));
    return keys;
}

QString spokenName(const QWidget* control)
{
    const auto* button = qobject_cast<const QAbstractButton*>(control);
    return control->accessibleName().isEmpty() && button != nullptr ? button->text()
                                                                    : control->accessibleName();
}

class Keyboard : public WindowFixture {
protected:
    void openTrained()
    {
        openGenres();
        train();
    }

    QList<QWidget*> tabStops()
    {
        QList<QWidget*> stops;
        window().activateWindow();
        settle();
        do {
            QTest::keyClick(window().focusWidget(), Qt::Key_Tab);
            stops.append(window().focusWidget());
        } while (stops.count(stops.back()) == 1);
        return stops;
    }

    void expectNamedAndReached()
    {
        const QList<QWidget*> stops = tabStops();
        QList<QKeySequence> mnemonics = mnemonicsOf(window().menuBar());
        for (QWidget* widget : allVisible()) {
            if (const auto* label = qobject_cast<QLabel*>(widget);
                label != nullptr && label->buddy() != nullptr)
                mnemonics.append(QKeySequence::mnemonic(label->text()));
            if (const auto* button = qobject_cast<QAbstractButton*>(widget))
                mnemonics.append(button->shortcut());
            // A tab bar scrolls by the arrow keys.
            if ((widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr ||
                widget->parent()->inherits("QTabBar"))
                continue;
            const QString name = spokenName(widget);
            EXPECT_FALSE(name.isEmpty()) << widget->metaObject()->className();
            EXPECT_EQ(stops.contains(widget), widget->isEnabled()) << qPrintable(name);
        }
        EXPECT_EQ(repeatedAmong(mnemonics), QStringList());
    }

    QString copied(QWidget* from)
    {
        QApplication::clipboard()->clear();
        from->setFocus();
        pressKeys(QKeySequence::Copy);
        return QApplication::clipboard()->text();
    }
};

TEST_F(Keyboard, EveryControlOnEveryPageHasANameAndIsReachedByTab)
{
    expectNamedAndReached();
    openTrained();
    goTo("Words");
    type(control("Search"), "*a");
    int views = 0;
    for (const QAction* page : visible<Navigation>()->pageActions()) {
        if (page->isSeparator())
            continue;
        SCOPED_TRACE(qPrintable(page->iconText()));
        goTo(page->iconText());
        workspace().requests().openLink({"some", {20, 21}, "default", "in-blog"});
        QTabBar* tabs = allVisible<QTabBar>().value(0);
        for (int tab = 0; tab < (tabs != nullptr ? tabs->count() : 1); ++tab, ++views) {
            if (tabs != nullptr)
                tabs->setCurrentIndex(tab);
            expectNamedAndReached();
        }
    }
    EXPECT_GE(views, 31);
}

TEST_F(Keyboard, TabGoesFromThePagesThroughThePageToThePanel)
{
    openTrained();
    goTo("Confusion");
    workspace().requests().openLink({"some", {20, 21}});
    control("Pages")->setFocus();
    QStringList names;
    for (const QWidget* stop : tabStops())
        names.append(spokenName(stop));
    names.removeAll("10 documents"); // Of a caution, if the default earns one.
    names.removeIf([](const QString& name) { return name.startsWith("True: "); });
    EXPECT_EQ(names.mid(0, 21), QStringList({"Back",
                                             "System",
                                             "Task",
                                             "Go to or do anything",
                                             "Import predictions",
                                             "Train",
                                             "Cells",
                                             "Pin",
                                             "Pin a number…",
                                             "Copy",
                                             "Export…",
                                             visible<FigureView>()->figure().title,
                                             "Diagnose →",
                                             "All of these",
                                             "Sort",
                                             "Close",
                                             "Documents",
                                             "All attributes",
                                             "Relabel or exclude this document",
                                             "Keep beside",
                                             "Text"}));
    QTest::keyClick(window().focusWidget(), Qt::Key_Backtab);
    EXPECT_EQ(window().focusWidget(), control("Pages"));
}

TEST_F(Keyboard, NoShortcutOrMnemonicIsUsedTwice)
{
    openTrained();
    QList<QKeySequence> shortcuts;
    for (const QMenu* menu : window().findChildren<QMenu*>()) {
        EXPECT_EQ(repeatedAmong(mnemonicsOf(menu)), QStringList()) << qPrintable(menu->title());
        for (const QAction* action : menu->actions())
            shortcuts += action->shortcuts();
    }
    EXPECT_EQ(repeatedAmong(shortcuts), QStringList());
}

TEST_F(Keyboard, EachPageHasAKeyAndThoseWithASearchAreReadyForTyping)
{
    openGenres();
    auto* pages = visible<Navigation>();
    for (const QAction* page : pages->pageActions()) {
        if (page->isSeparator())
            continue;
        pressKeys(page->shortcut());
        EXPECT_EQ(pages->currentItem()->text(), page->iconText());
    }
    pressKeys(QKeySequence::Find);
    EXPECT_EQ(window().focusWidget(), control("Search"));
    pressKeys(Qt::CTRL | Qt::Key_2);
    EXPECT_EQ(window().focusWidget(), control("Filter"));
    visible("documents")->setFocus();
    pressKeys(QKeySequence::Find);
    EXPECT_EQ(window().focusWidget(), control("Filter"));
    pressKeys(Qt::CTRL | Qt::Key_3);
    EXPECT_EQ(window().focusWidget(), control("Search"));
}

TEST_F(Keyboard, CopiesFromTablesTreesListsTextAndFigures)
{
    openGenres();
    visible("tasks")->setFocus();
    chooseFromMenu("Select all");
    EXPECT_EQ(copied(visible("tasks")).split('\n').size(), 6);
    EXPECT_THAT(copied(visible("class-sizes")), mentions("F\t45\t"));
    copied(visible<FigureView>());
    EXPECT_FALSE(QApplication::clipboard()->image().isNull());

    goTo("Documents");
    auto* facets = visible<QTreeWidget>();
    facets->setCurrentItem(facets->findItems("genre", Qt::MatchExactly).at(0));
    EXPECT_EQ(copied(facets), "genre\nblog\t30\ndiary\t30\nnews\t30");
    type(control("Filter"), "genre:blog");
    chooseFromMenu("Select all");
    chooseFromMenu("Copy");
    EXPECT_EQ(QApplication::clipboard()->text(), "genre:blog");
    goTo("Paper");
    EXPECT_THAT(copied(control("Figures and tables")), mentions("Table 1"));
}

TEST_F(Keyboard, WhatIsCopiedFromASampleIsMasked)
{
    open(folder().write("a.txt", gxgDoc("1", "news", "M", "scrivi a ada@example.org")));
    goTo("Documents");
    visible<QTabBar>()->setCurrentIndex(1);
    settle();
    EXPECT_THAT(copied(visible("sample")),
                testing::AllOf(mentions("scrivi a"), testing::Not(mentions("ada@"))));
}

TEST_F(Keyboard, HelpListsTheKeysAndTheLimitsOfTheModels)
{
    chooseFromMenu("Keys");
    EXPECT_THAT(columnOf(visible<QAbstractItemView>(), "Shortcut"),
                testing::IsSupersetOf({QString("Ctrl+S"), QString("Alt+Left"), QString("Ctrl+9")}));
    click("Close");
    chooseFromMenu("About Ductus");
    EXPECT_THAT(shownText(), mentions("evidence about a person"));
}

} // namespace
} // namespace ductus
