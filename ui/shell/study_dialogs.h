#pragma once

#include "ui/shell/workspace.h"

class QWidget;

namespace ductus {

/// The questions around opening and saving. None of them blocks: what follows an answer is a callback.
class StudyDialogs : public QObject {
    Q_OBJECT

public:
    StudyDialogs(Workspace& workspace, QWidget* window);

    void chooseFile();
    void chooseFolder();
    void open(const QString& path, const ReadOptions& options = {});
    void openSample(const QString& path);
    void save();
    void saveAs(const std::function<void()>& then = {});
    /// Calls `then` unless there is unsaved work and the user keeps it open.
    void offerToSave(const std::function<void()>& then);

private:
    void explainOpeningFailure(const Error& error, const QString& path);
    void askForEncoding(const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace ductus
