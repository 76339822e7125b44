#include "tests/ui/window_fixture.h"

#include "ui/figures/figure_view.h"
#include "ui/shell/navigation.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>

namespace ductus {
namespace {

/// The first of `items` whose name is `wanted`.
template <typename Items, typename NameOf>
auto itemNamed(const Items& items, const QString& wanted, const NameOf& nameOf)
{
    QStringList names;
    for (const auto& item : items) {
        if (names.emplace_back(nameOf(item)) == wanted)
            return item;
    }
    names.removeAll(QString());
    throw Error(QString("There is no “%1” among: %2").arg(wanted, names.join(" | ")));
}

/// A widget that is shown before it has a parent flashes up as a window, and takes the keyboard away.
class StrayWindowGuard : public QObject {
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* widget = qobject_cast<QWidget*>(watched);
        if (event->type() == QEvent::Show && widget != nullptr && widget->windowType() == Qt::Window &&
            !widget->inherits("QMainWindow"))
            ADD_FAILURE() << "A " << widget->metaObject()->className() << " was shown as a window.";
        return false;
    }
};

} // namespace

void waitUntil(const std::function<bool()>& condition)
{
    constexpr int hangMilliseconds = 120'000;
    if (!QTest::qWaitFor(condition, hangMilliseconds))
        throw Error(QString("What the test waits for never happened."));
}

void waitForJobs(const Jobs& jobs)
{
    // One round's events can post the next's: a result, its layout, then a figure's new height.
    int quietRounds = 0;
    waitUntil([&] {
        // A new height climbs one layout for each request.
        for (int depth = 0; depth < 8; ++depth)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        quietRounds = jobs.isIdle() ? quietRounds + 1 : 0;
        return quietRounds > 4;
    });
}

QStringList columnOf(const QAbstractItemView* view, const QString& heading)
{
    const QAbstractItemModel& model = *view->model();
    const int column = itemNamed(indices(model.columnCount()), heading, [&](int section) {
        return model.headerData(section, Qt::Horizontal).toString().trimmed();
    });
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts.append(model.index(row, column).data().toString());
    return texts;
}

WindowFixture::WindowFixture() : m_guard(std::make_unique<StrayWindowGuard>())
{
    QCoreApplication::instance()->installEventFilter(m_guard.get());
    QSettings().clear();
    restart();
}

void WindowFixture::restart()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1280, 800);
    m_window->show();
    settle();
}

void WindowFixture::open(const QString& path)
{
    window().open(path);
    settle();
}

void WindowFixture::openGenres()
{
    writeGxgCorpus(folder());
    open(folder().path());
}

void WindowFixture::train()
{
    goTo("Runs");
    click("Train");
    click("Train");
}

void WindowFixture::goTo(const QString& pageTitle)
{
    auto* list = visible<Navigation>();
    const int row =
        itemNamed(indices(list->count()), pageTitle, [&](int at) { return list->item(at)->text(); });
    clickItem(list, list->model()->index(row, 0));
}

QWidget* WindowFixture::front()
{
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog != nullptr ? dialog : m_window.get();
}

QWidget* WindowFixture::control(const QString& name)
{
    return itemNamed(allVisible(), name, [](const QWidget* widget) { return widget->accessibleName(); });
}

QWidget* WindowFixture::button(const QString& text)
{
    return itemNamed(allVisible<QAbstractButton>(), text,
                     [](const QAbstractButton* each) { return each->text().remove('&'); });
}

QString WindowFixture::labelText(const QString& objectName)
{
    return visible<QLabel>(objectName)->text();
}

QString WindowFixture::headline()
{
    const QList<QLabel*> sublines = allVisible<QLabel>("subline");
    return labelText("headline") + (sublines.isEmpty() ? QString() : QString(' ' + sublines[0]->text()));
}

QString WindowFixture::shownText()
{
    QStringList lines;
    for (const QLabel* label : allVisible<QLabel>())
        lines.append(label->text());
    return lines.join('\n');
}

void WindowFixture::click(const QString& buttonText)
{
    QTest::mouseClick(button(buttonText), Qt::LeftButton);
    settle();
}

void WindowFixture::readFirstDocument()
{
    goTo("Documents");
    auto* list = visible<QAbstractItemView>("documents");
    clickItem(list, list->model()->index(0, 0));
}

void WindowFixture::pick(const QString& boxName, const QString& text)
{
    auto* box = qobject_cast<QComboBox*>(control(boxName));
    box->setCurrentIndex(
        itemNamed(indices(box->count()), text, [&](int index) { return box->itemText(index); }));
    emit box->activated(box->currentIndex());
    settle();
}

void WindowFixture::clickHotspot(const QString& caption)
{
    std::vector<std::pair<FigureView*, Canvas::Hotspot>> all;
    for (FigureView* view : allVisible<FigureView>()) {
        for (const Canvas::Hotspot& hotspot : view->hotspots())
            all.emplace_back(view, hotspot);
    }
    const auto [view, hotspot] =
        itemNamed(all, caption, [](const auto& each) { return each.second.link->caption; });
    QTest::mouseClick(view, Qt::LeftButton, {}, hotspot.area.center().toPoint());
    settle();
}

void WindowFixture::clickItem(QAbstractItemView* view, const QModelIndex& index)
{
    // A compact list shows only its last column.
    const QModelIndex shown =
        view->visualRect(index).isEmpty() ? index.siblingAtColumn(view->model()->columnCount() - 1) : index;
    view->scrollTo(shown);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(shown).center());
    settle();
}

void WindowFixture::chooseFromMenu(const QString& text)
{
    QList<QAction*> actions;
    for (QMenu* menu : window().menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        emit menu->aboutToShow();
    for (const QMenu* menu : window().menuBar()->findChildren<QMenu*>())
        actions += menu->actions();
    itemNamed(actions, text, [](const QAction* action) { return action->text().remove('&'); })->trigger();
    settle();
}

void WindowFixture::pressKeys(const QKeySequence& keys)
{
    window().activateWindow();
    settle();
    QTest::keySequence(window().windowHandle(), keys);
    settle();
}

void WindowFixture::drop(const QStringList& paths)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls.append(QUrl::fromLocalFile(path));
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window(), &enter);
    EXPECT_TRUE(enter.isAccepted());
    QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window(), &release);
    settle();
}

void WindowFixture::type(QWidget* field, const QString& text, Qt::Key then)
{
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
    if (QWidget* completions = QApplication::activePopupWidget())
        completions->close();
    QTest::keyClick(field, then);
    settle();
}

void WindowFixture::choosePath(const QString& path)
{
    type(visible<QLineEdit>("fileNameEdit"), path);
}

} // namespace ductus
