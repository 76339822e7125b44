#pragma once

#include "core/experiment/recipe.h"
#include "core/report/link.h"
#include "core/study/study.h"
#include "ui/shell/jobs.h"

namespace ductus {

/// What all pages share: the open study, the chosen system and task, and the jobs that change the study.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Jobs& jobs() { return m_jobs; }
    const Study& study() const { return m_study; }
    bool isOpen() const { return m_study.corpus != nullptr; }
    bool hasUnsavedWork() const { return m_unsaved; }
    /// Training or saving, of which one happens at a time.
    bool isChanging() const { return m_changing.isBusy(); }
    const std::vector<Warning>& warnings() const { return m_warnings; }

    /// The open study stays as it is unless this succeeds.
    void open(const QString& path, const ReadOptions& options = {});
    /// Opens a corpus and trains `default` on it.
    void openWithResults(const QString& path);
    void saveAs(const QString& path, const std::function<void()>& then = {});
    void train(const QString& recipe = "default", const QStringList& tasks = {}, Seed seed = defaultSeed);

    const QString& system() const { return m_system; }
    /// Empty for all tasks.
    const QString& task() const { return m_task; }
    void choose(const QString& system, const QString& task);

    /// The document in the reader, or -1.
    int currentDocument() const { return m_currentDocument; }
    void setCurrentDocument(int document) { m_currentDocument = document; }

    /// Shows the documents behind a number.
    void openLink(const Link& link) { emit linkOpened(link); }
    void report(const Error& error) { emit failed(error); }
    void announce(const QString& message) { emit announced(message); }

signals:
    void opened(const QString& path);
    void openingFailed(const ductus::Error& error, const QString& path);
    void saved();
    void runsChanged();
    void choiceChanged();
    void changingChanged();
    void linkOpened(const ductus::Link& link);
    void keyWordsWanted(const ductus::Link& link);
    void leavingOutWanted(const ductus::Link& link);
    void failed(const ductus::Error& error);
    void announced(const QString& message);

private:
    void adopt(Study study, const QString& path);
    void chooseFirstView(const QString& system);

    Jobs m_jobs;
    Worker m_opening{m_jobs};
    Worker m_changing{m_jobs};
    QString m_pathBeingOpened;
    Study m_study;
    bool m_unsaved = false;
    std::vector<Warning> m_warnings;
    QString m_system;
    QString m_task;
    int m_currentDocument = -1;
};

} // namespace ductus
