#pragma once

class QMainWindow;

namespace ductus {

/// Lists the shortcuts of the window's menus, and the keys that are in no menu.
void showKeys(QMainWindow& window);

void showAbout(QMainWindow& window);

} // namespace ductus
