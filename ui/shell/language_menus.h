#pragma once

#include <QString>

#include <functional>

class QMenu;

namespace ductus {

class MainWindow;
class Workspace;

/// Adds a submenu for the language of the window, and one for that of exports.
void addLanguageMenus(QMenu* view, MainWindow& window);

/// Stores the open work, in a draft if it has no file, and calls `then` with the study's path, which is empty
/// if nothing is open. If that fails, it tells the user instead.
void keepWorkForRestart(Workspace& workspace, const std::function<void(const QString& study)>& then);

} // namespace ductus
