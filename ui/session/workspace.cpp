#include "ui/session/workspace.h"

#include "core/base/threads.h"
#include "core/base/wording.h"
#include "core/corpus/sort_ranks.h"
#include "core/corpus/word_index.h"
#include "core/experiment/runner.h"
#include "ui/controls/masking.h"
#include "ui/session/drafts.h"
#include "ui/session/recent_files.h"

namespace ductus {
namespace {

/// Writing the settings waits for the disk, so that too is kept from the window's thread.
Study openAndRemember(const QString& path, const ReadOptions& options, const Job& job)
{
    Study study = openSource(path, options, job);
    addRecentFile(path);
    return study;
}

} // namespace

Workspace::Workspace()
{
    connect(&m_opening, &Worker::failed, this,
            [this](const Error& error) { emit openingFailed(error, m_pathBeingOpened); });
    connect(&m_opening, &Worker::cancelled, this, [this] { announce(tr("Cancelled. Nothing has changed.")); });
    connect(&m_corpusEditor, &CorpusEditor::edited, this, &Workspace::followRevision);
}

void Workspace::open(const QString& path, const ReadOptions& options)
{
    m_pathBeingOpened = path;
    m_opening.start(
        tr("Opening"), [path, options](const Job& job) { return openAndRemember(path, options, job); },
        [this, path](Study study) { adopt(std::move(study), path); });
}

void Workspace::openWithResults(const QString& path)
{
    m_pathBeingOpened = path;
    m_opening.start(
        tr("Opening"),
        [path](const Job& job) {
            Study study = openAndRemember(path, {}, job);
            std::vector<Warning> warnings;
            study.runs = runRecipe(*study.corpus, builtInRecipe("default"),
                                   chooseTasks(*study.corpus, {}, warnings), {}, job);
            return study;
        },
        [this, path](Study study) { adopt(std::move(study), path); });
}

void Workspace::adopt(Study study, const QString& path)
{
    m_storage.finishStoring();
    m_focus.setCurrentDocument(-1);
    m_study = std::move(study);
    m_study.corpus = releasedInBackground(m_study.corpus);
    m_storage.reset();
    m_annotator.reset();
    m_warnings = m_study.corpus->warnings;
    for (const QString& draft : m_study.path.isEmpty() ? draftsOf(*m_study.corpus) : QStringList())
        m_warnings.push_back(
            {{draft}, tr("This draft holds earlier work on this corpus. Open it to go on from there.")});
    m_focus.followRuns(systemsOf(m_study.runs).value(0), false);
    maskClassesOf(*m_study.corpus);
    emit opened(path);
    emit m_storage.changingChanged();
    indexAhead();
}

void Workspace::followRevision()
{
    const QStringList systems = systemsOf(m_study.runs);
    m_focus.followRuns(systems.contains(m_focus.system()) ? m_focus.system() : systems.value(0), true);
    maskClassesOf(*m_study.corpus);
    emit corpusChanged();
    emit m_runActions.runsChanged();
    indexAhead();
}

// So that the first search or sort need not wait. If this fails, that one tries again and says why.
void Workspace::indexAhead()
{
    m_indexing.start(
        tr("Indexing words"),
        [corpus = m_study.corpus](const Job& job) {
            wordIndex(*corpus, job);
            sortRanks(*corpus, job);
            return true;
        },
        [](bool) {});
}

void Workspace::addWarnings(const std::vector<Warning>& warnings)
{
    for (const Warning& warning : warnings) {
        const auto isSame = [&](const Warning& other) {
            return other.message == warning.message && other.place.file == warning.place.file;
        };
        if (std::ranges::none_of(m_warnings, isSame))
            m_warnings.push_back(warning);
    }
}

CorpusPtr releasedInBackground(CorpusPtr corpus)
{
    const Corpus* same = corpus.get();
    return {same,
            [owner = std::move(corpus)](const Corpus*) mutable { releaseInBackground(std::move(owner)); }};
}

} // namespace ductus
