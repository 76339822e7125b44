#pragma once

#include "ui/shell/main_window.h"

#include <QElapsedTimer>
#include <QTimer>

class QTableView;

namespace ductus {

/// The real window, driven as a person would, with a watch on how long its thread goes without answering.
class WatchedWindow {
public:
    WatchedWindow();

    Workspace& workspace() { return m_window.workspace(); }

    /// Processes events until `condition` holds, and paints. Throws what the window has reported.
    void waitUntil(const std::function<bool()>& condition);
    /// Waits until no job is left.
    void settle();

    void goTo(const QString& page);
    void chooseTab(const QString& title);
    void chooseItem(const QString& control, const QString& item);
    /// Replaces the text of the field with that accessible name, and presses Enter.
    void enter(const QString& control, const QString& text);
    void sortBy(const QString& tableName, const QString& heading);
    /// Jumps through the whole of the table, and pages through some of it.
    void scroll(const QString& tableName);
    /// The visible table with that object name, or null.
    QTableView* table(const QString& name);

    /// In milliseconds, since the last call.
    double takeLongestStall();

private:
    template <typename Widget>
    Widget* visible(const std::function<bool(const Widget&)>& isWanted);
    void beat();

    MainWindow m_window;
    QTimer m_heart;
    QElapsedTimer m_sinceBeat;
    qint64 m_longestStall = 0;
    std::optional<Error> m_failure;
};

} // namespace ductus
