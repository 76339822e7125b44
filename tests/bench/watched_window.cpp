#include "tests/bench/watched_window.h"

#include "ui/shell/navigation.h"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace ductus {

WatchedWindow::WatchedWindow()
{
    m_window.resize(1280, 800);
    m_window.show();
    const auto keep = [this](const Error& error) { m_failure = error; };
    QObject::connect(&workspace(), &Workspace::failed, keep);
    QObject::connect(&workspace(), &Workspace::openingFailed, keep);
    QObject::connect(&m_heart, &QTimer::timeout, [this] { beat(); });
    m_heart.start(2);
    m_sinceBeat.start();
}

void WatchedWindow::beat()
{
    m_longestStall = std::max(m_longestStall, m_sinceBeat.restart());
}

double WatchedWindow::takeLongestStall()
{
    beat();
    return double(std::exchange(m_longestStall, 0));
}

void WatchedWindow::waitUntil(const std::function<bool()>& condition)
{
    do {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (m_failure)
            throw Error(*m_failure);
    } while (!condition());
    QCoreApplication::processEvents();
}

void WatchedWindow::settle()
{
    do
        waitUntil([this] { return workspace().jobs().isIdle(); });
    while (!workspace().jobs().isIdle());
}

template <typename Widget>
Widget* WatchedWindow::visible(const std::function<bool(const Widget&)>& isWanted)
{
    for (Widget* widget : m_window.findChildren<Widget*>()) {
        if (widget->isVisible() && isWanted(*widget))
            return widget;
    }
    throw Error(QString("The wanted %1 is not on screen.").arg(Widget::staticMetaObject.className()));
}

QTableView* WatchedWindow::table(const QString& name)
{
    auto* found = m_window.findChild<QTableView*>(name);
    return found != nullptr && found->isVisible() ? found : nullptr;
}

void WatchedWindow::goTo(const QString& page)
{
    auto* pages = m_window.findChild<Navigation*>();
    pages->setCurrentItem(pages->findItems(page, Qt::MatchExactly).at(0));
}

void WatchedWindow::chooseTab(const QString& title)
{
    int index = 0;
    auto* tabs = visible<QTabBar>([&](const QTabBar& bar) {
        for (index = 0; index < bar.count() && bar.tabText(index) != title;)
            ++index;
        return index < bar.count();
    });
    tabs->setCurrentIndex(index);
}

void WatchedWindow::chooseItem(const QString& control, const QString& item)
{
    auto* box = visible<QComboBox>([&](const QComboBox& each) { return each.accessibleName() == control; });
    box->setCurrentText(item);
    emit box->activated(box->currentIndex());
}

void WatchedWindow::enter(const QString& control, const QString& text)
{
    auto* edit = visible<QLineEdit>([&](const QLineEdit& each) { return each.accessibleName() == control; });
    edit->setText(text);
    QTest::keyClick(edit, Qt::Key_Return);
}

void WatchedWindow::sortBy(const QString& tableName, const QString& heading)
{
    const QTableView* view = table(tableName);
    int section = view->model()->columnCount() - 1;
    while (section >= 0 && view->model()->headerData(section, Qt::Horizontal).toString().trimmed() != heading)
        --section;
    if (section < 0 && !heading.isEmpty())
        throw Error(QString("There is no column “%1”.").arg(heading));
    view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view->horizontalHeader()->setSortIndicator(section, Qt::AscendingOrder);
}

void WatchedWindow::scroll(const QString& tableName)
{
    constexpr int steps = 50;
    QTableView* view = table(tableName);
    for (int step = steps; step >= 0; --step) {
        view->verticalScrollBar()->setValue(int(qint64(view->verticalScrollBar()->maximum()) * step / steps));
        waitUntil([] { return true; });
    }
    for (int step = 0; step < steps; ++step) {
        QTest::keyClick(view, Qt::Key_PageDown);
        waitUntil([] { return true; });
    }
    settle();
}

} // namespace ductus
