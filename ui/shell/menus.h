#pragma once

namespace ductus {

class MainWindow;
class PredictionDialogs;
class StudyDialogs;
class Workbench;

/// File, Edit, Corpus, View, Go and Help.
void addMenus(MainWindow& window, StudyDialogs& dialogs, PredictionDialogs& predictions, Workbench& workbench);

} // namespace ductus
