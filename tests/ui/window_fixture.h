#pragma once

#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemView>
#include <QTest>

namespace ductus {

// Helpers that cannot find what they are asked for throw, which fails the test and says what was there.

/// Processes events until `condition` holds.
void waitUntil(const std::function<bool()>& condition);

/// Processes events until no job is left, not even one that another's result starts.
void waitForJobs(const Jobs& jobs);

/// The texts of one column of a view, from the top.
QStringList columnOf(const QAbstractItemView* view, const QString& heading);

/// A shown main window with fresh settings, and the ways in which a person uses it. Each action returns once
/// the window has settled.
class WindowFixture : public testing::Test {
protected:
    WindowFixture();

    MainWindow& window() { return *m_window; }
    Workspace& workspace() { return m_window->workspace(); }
    const TempFolder& folder() const { return m_folder; }

    /// Closes the window without asking, and shows a new one.
    void restart();
    void settle() { waitForJobs(workspace().jobs()); }

    void open(const QString& path);
    /// Opens genreDocuments(), written into folder().
    void openGenres();
    void train();

    void goTo(const QString& pageTitle);

    /// In the open dialog if there is one, else in the window.
    template <typename Widget = QWidget>
    QList<Widget*> allVisible(const QString& objectName = {})
    {
        QList<Widget*> found = front()->findChildren<Widget*>(objectName);
        found.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
        return found;
    }

    template <typename Widget = QWidget>
    Widget* visible(const QString& objectName = {})
    {
        const QList<Widget*> found = allVisible<Widget>(objectName);
        if (found.isEmpty())
            throw Error(
                QString("No %1 “%2” is visible.").arg(Widget::staticMetaObject.className(), objectName));
        return found[0];
    }

    /// The visible control with that accessible name, which is its label's text.
    QWidget* control(const QString& name);
    /// The first visible button with that text, less its mnemonic.
    QWidget* button(const QString& text);
    /// The text of the visible label with that object name.
    QString labelText(const QString& objectName);
    /// With its subline.
    QString headline();
    /// The text of all visible labels, one to a line.
    QString shownText();

    void click(const QString& buttonText);
    /// Goes to the Documents page and clicks its first row.
    void readFirstDocument();
    /// As the user picks an item of a combo box.
    void pick(const QString& boxName, const QString& text);
    void clickHotspot(const QString& caption);
    void clickItem(QAbstractItemView* view, const QModelIndex& index);
    void chooseFromMenu(const QString& text);
    /// As a shortcut is pressed: in the active window, whatever has the focus.
    void pressKeys(const QKeySequence& keys);
    /// Replaces a field's text, which must be ASCII, and presses `then`.
    void type(QWidget* field, const QString& text, Qt::Key then = Qt::Key_Return);
    /// Drops files or folders on the window.
    void drop(const QStringList& paths);
    /// Answers the open file dialog.
    void choosePath(const QString& path);

private:
    QWidget* front();

    std::unique_ptr<QObject> m_guard;
    TempFolder m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace ductus
