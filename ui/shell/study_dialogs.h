#pragma once

#include "ui/session/workspace.h"

class QMenu;
class QWidget;

namespace ductus {

/// The questions around opening and saving. None of them blocks: what follows an answer is a callback.
class StudyDialogs : public QObject {
    Q_OBJECT

public:
    StudyDialogs(Workspace& workspace, QWidget* window);

    void chooseFile();
    void chooseFolder();
    /// Without `options`, a table gets the import dialog first.
    void open(const QString& path, const std::optional<ReadOptions>& options = {});
    /// The ways to the import dialog for any source.
    void addImportActionsTo(QMenu* menu);
    void openSample(const QString& path);
    /// Downloads what gxgFolder() lacks, and opens it.
    void fetchGxg();
    static QString gxgFolder();
    void save();
    void saveAs(const std::function<void()>& then = {});
    /// Calls `then` unless there is unsaved work and the user keeps it open.
    void offerToSave(const std::function<void()>& then);

private:
    void offerToSaveIdle(const std::function<void()>& then);
    void explainReplacement(const QString& path);
    void explainOpeningFailure(const Error& error, const QString& path);
    void askForOptions(const QString& path, const ReadOptions& options);
    void openNow(const QString& path, const ReadOptions& options);

    Workspace& m_workspace;
    QWidget* m_window;
    bool m_isAskingToSave = false; ///< A replaced file then needs no question of its own.
    Worker m_preparing;            ///< What comes before opening: recognising a table, or a download.
    ReadOptions m_latestOptions;   ///< Of the last attempt to open something.
    QString m_source;              ///< Of the open corpus, unless it came from a study.
    ReadOptions m_sourceOptions;
};

} // namespace ductus
