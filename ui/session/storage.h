#pragma once

#include "core/study/study.h"
#include "ui/session/jobs.h"

#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

namespace ductus {

class Workspace;

/// Keeps the open study in its file, or in a draft while it has none, and notices when that file is replaced.
class Storage : public QObject {
    Q_OBJECT
public:
    /// Makes the changed study from a copy of the open one, and stores the change in that copy's file.
    using Change = std::function<Study(Study, std::vector<Warning>&, const Job&)>;
    /// Does what is slow and needs no file, such as training.
    using Preparation = std::function<Change(std::vector<Warning>&, const Job&)>;

    Storage(Workspace& workspace, Study& study);

    bool hasUnsavedWork() const { return m_unsaved || m_study.annotations != m_stored || isDraftOfRunsAlone(); }
    /// Training or saving, of which one happens at a time.
    bool isChanging() const { return m_changing.isBusy(); }

    /// Changes the corpus, runs or published scores off the GUI thread. What cannot be stored stays in memory.
    void change(const QString& title, const Preparation& prepare,
                const std::function<void(const std::vector<Warning>&)>& then);
    void saveAs(const QString& path, const std::function<void()>& then = {});
    /// Stores what is still on its way, before the study is closed. If its file was replaced, it is then
    /// unsaved.
    void finishStoring();
    /// Deletes a draft that holds no tags, notes or edits. Its runs stay in memory.
    void discardDraft();
    /// For another study, which is as its file has it.
    void reset();

signals:
    void saved();
    /// Annotations reached the study's file, which may be a new draft.
    void stored();
    void changingChanged();
    /// Another program replaced the file at `path`. The study is whole in memory, and has no file any more.
    void replaced(const QString& path);

private:
    void storeAnnotationsSoon();
    void startDraft();
    bool isDraftOfRunsAlone() const;
    /// After the study's path has changed.
    void followFile();
    /// Texts and models are read as they are needed, so they would be lost with a file that is overwritten.
    void keepPrivateCopy();
    void checkFileSoon();
    void leaveReplacedFile();

    Workspace& m_workspace;
    Study& m_study;
    Worker m_changing;
    Worker m_storing;
    Worker m_copying;
    Worker m_checking;
    Annotations m_stored; ///< As the study's file has them.
    bool m_unsaved = false;
    std::unique_ptr<QLockFile> m_draftInUse;
    QFileSystemWatcher m_watcher;
    QTimer m_settling; ///< Waits until the file has stopped changing.
};

} // namespace ductus
