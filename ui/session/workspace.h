#pragma once

#include "ui/session/annotator.h"
#include "ui/session/corpus_editor.h"
#include "ui/session/focus.h"
#include "ui/session/jobs.h"
#include "ui/session/requests.h"
#include "ui/session/run_actions.h"
#include "ui/session/storage.h"

namespace ductus {

/// What all pages share: the open study, and the objects that each do one job on it.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace();

    const Study& study() const { return m_study; }
    bool isOpen() const { return m_study.corpus != nullptr; }

    Jobs& jobs() { return m_jobs; }
    Focus& focus() { return m_focus; }
    Requests& requests() { return m_requests; }
    Annotator& annotator() { return m_annotator; }
    Storage& storage() { return m_storage; }
    RunActions& runActions() { return m_runActions; }
    CorpusEditor& corpusEditor() { return m_corpusEditor; }

    /// The open study stays as it is unless this succeeds.
    void open(const QString& path, const ReadOptions& options = {});
    /// Opens a corpus and trains `default` on it.
    void openWithResults(const QString& path);

    const std::vector<Warning>& warnings() const { return m_warnings; }
    /// Each once.
    void addWarnings(const std::vector<Warning>& warnings);
    void report(const Error& error) { emit failed(error); }
    void announce(const QString& message) { emit announced(message); }

signals:
    void opened(const QString& path);
    /// The open study's corpus was edited. RunActions::runsChanged() follows, on which every page refreshes.
    void corpusChanged();
    void openingFailed(const ductus::Error& error, const QString& path);
    /// The study is about to be closed: what is half typed should be handed in.
    void aboutToLeave();
    void failed(const ductus::Error& error);
    void announced(const QString& message);

private:
    void adopt(Study study, const QString& path);
    void followRevision();
    void indexAhead();

    Jobs m_jobs;
    Study m_study;
    Focus m_focus{m_study};
    Requests m_requests;
    Annotator m_annotator{*this, m_study};
    Storage m_storage{*this, m_study};
    RunActions m_runActions{*this};
    CorpusEditor m_corpusEditor{*this};
    Worker m_opening{m_jobs};
    Worker m_indexing{m_jobs};
    QString m_pathBeingOpened;
    std::vector<Warning> m_warnings;
};

/// The same corpus, whose millions of strings will not stall the window when they are freed.
CorpusPtr releasedInBackground(CorpusPtr corpus);

} // namespace ductus
