#pragma once

#include "core/experiment/recipe.h"
#include "core/paper/pins.h"
#include "core/report/blocks/translation.h"
#include "core/study/study.h"
#include "ui/session/jobs.h"

#include <QLockFile>
#include <QUndoStack>

#include <deque>

namespace ductus {

/// What all pages share: the open study, the chosen system and task, and the jobs that change the study.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    Jobs& jobs() { return m_jobs; }
    const Study& study() const { return m_study; }
    bool isOpen() const { return m_study.corpus != nullptr; }
    bool hasUnsavedWork() const { return m_unsaved || m_study.annotations != m_stored || isDraftOfRunsAlone(); }
    /// Deletes a draft that holds no tags or notes. Its runs stay in memory.
    void discardDraft();
    /// Training or saving, of which one happens at a time.
    bool isChanging() const { return m_changing.isBusy(); }
    const std::vector<Warning>& warnings() const { return m_warnings; }

    /// The open study stays as it is unless this succeeds.
    void open(const QString& path, const ReadOptions& options = {});
    /// Opens a corpus and trains `default` on it.
    void openWithResults(const QString& path);
    void saveAs(const QString& path, const std::function<void()>& then = {});
    void train(const Recipe& recipe = loadRecipe("default"), const QStringList& tasks = {},
               Seed seed = defaultSeed);

    /// Reads published scores into the study.
    void addPublished(const QString& path);
    void removePublished(const QString& source);
    /// Adds runs that were made elsewhere, and what there is to say about them.
    void addRuns(const Runs& runs, const std::vector<Warning>& warnings);

    /// Makes the edits as one step that can be undone, and stores them: in a draft, if the study has no file.
    void annotate(const std::vector<Edit>& edits);
    /// Adds figures and tables to the paper, as annotate() does, once they are made in every language.
    void pin(std::vector<ShownBlock> blocks);
    QUndoStack& history() { return m_history; }
    /// Stores what is still on its way, before the study is closed.
    void finishStoring();

    const QString& system() const { return m_system; }
    /// Empty for all tasks.
    const QString& task() const { return m_task; }
    void choose(const QString& system, const QString& task);

    /// The document in the reader, or -1.
    int currentDocument() const { return m_currentDocument; }
    void setCurrentDocument(int document);

    /// Shows the documents behind a number.
    void openLink(const Link& link) { emit linkOpened(link); }
    void report(const Error& error) { emit failed(error); }
    void announce(const QString& message) { emit announced(message); }

signals:
    void opened(const QString& path);
    void openingFailed(const ductus::Error& error, const QString& path);
    /// The study is about to be closed: what is half typed should be handed in.
    void aboutToLeave();
    void saved();
    /// Annotations reached the study's file, which may be a new draft.
    void stored();
    void annotationsChanged();
    void currentDocumentChanged();
    void runsChanged();
    void publishedChanged();
    void choiceChanged();
    void changingChanged();
    void linkOpened(const ductus::Link& link);
    void keyWordsWanted(const ductus::Link& link);
    void leavingOutWanted(const ductus::Link& link);
    void importWanted();
    void failed(const ductus::Error& error);
    void announced(const QString& message);

private:
    struct WaitingPins {
        std::vector<ShownBlock> blocks;
        Runs runs; ///< The study's, when they were pinned.
    };

    void adopt(Study study, const QString& path);
    /// Makes runs off the GUI thread, and stores them.
    void gainRuns(const QString& title, const std::function<Runs(std::vector<Warning>&, const Job&)>& make);
    void indexAhead();
    void chooseFirstView(const QString& system);
    void storeAnnotationsSoon();
    void startDraft();
    void changePublished(const std::function<Study(const Study&, std::vector<Warning>&)>& change);
    bool isDraftOfRunsAlone() const;
    void markDraftInUse();
    void translateNextPins();
    void addWaitingPins(const Translations& translations);
    /// So that no pin is lost when its translation cannot be waited for.
    void addPinsAsShown();

    Jobs m_jobs;
    Worker m_opening{m_jobs};
    Worker m_changing{m_jobs};
    Worker m_storing{m_jobs};
    Worker m_indexing{m_jobs};
    Worker m_translatingPins{m_jobs};
    std::deque<WaitingPins> m_waitingPins;
    QUndoStack m_history;
    Annotations m_stored; ///< As the study's file has them.
    QString m_pathBeingOpened;
    std::unique_ptr<QLockFile> m_draftInUse;
    Study m_study;
    bool m_unsaved = false;
    std::vector<Warning> m_warnings;
    QString m_system;
    QString m_task;
    int m_currentDocument = -1;
};

} // namespace ductus
