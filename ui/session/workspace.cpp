#include "ui/session/workspace.h"

#include "core/base/wording.h"
#include "core/corpus/sort_ranks.h"
#include "core/corpus/word_index.h"
#include "core/experiment/runner.h"
#include "ui/session/drafts.h"
#include "ui/session/edit_command.h"

#include <QFile>
#include <QThreadPool>

namespace ductus {
namespace {

struct Trained {
    Study study;
    QString system;
    std::vector<Warning> warnings;
    std::optional<Error> storingError;
};

Runs trainRecipe(const Corpus& corpus, const Recipe& recipe, const QStringList& tasks, Seed seed,
                 std::vector<Warning>& warnings, const Job& job)
{
    return runTrials(corpus, chooseTrials(corpus, {recipe}, chooseTasks(corpus, tasks, warnings), warnings),
                     {seed}, job);
}

Trained joinedBy(Study study, const Runs& runs, std::vector<Warning> warnings, const Job& job)
{
    Trained trained{.system = systemsOf(runs).value(0), .warnings = std::move(warnings)};
    try {
        trained.study = storeRuns(study, runs, job, trained.warnings);
    } catch (const Error& error) {
        // The runs stay in memory, to be saved somewhere else.
        trained.storingError = error;
        study.path.clear();
        trained.study = storeRuns(study, runs, job, trained.warnings);
    }
    return trained;
}

/// Freeing a large corpus's millions of strings would stall the window.
CorpusPtr freedOffTheGuiThread(CorpusPtr corpus)
{
    const Corpus* same = corpus.get();
    return {same, [owner = std::move(corpus)](const Corpus*) mutable {
                if (QThreadPool* pool = QThreadPool::globalInstance())
                    pool->start([last = std::make_shared<CorpusPtr>(std::move(owner))] { last->reset(); });
            }};
}

} // namespace

Workspace::Workspace()
{
    connect(&m_opening, &Worker::failed, this,
            [this](const Error& error) { emit openingFailed(error, m_pathBeingOpened); });
    connect(&m_changing, &Worker::failed, this, &Workspace::failed);
    connect(&m_translatingPins, &Worker::failed, this, &Workspace::addPinsAsShown);
    connect(&m_translatingPins, &Worker::cancelled, this, &Workspace::addPinsAsShown);
    connect(this, &Workspace::aboutToLeave, this, &Workspace::addPinsAsShown);
    connect(&m_storing, &Worker::failed, this, [this](const Error& error) {
        report(Error(error.place(), error.cause(),
                     tr("The latest tags, notes and pins are not stored: save the study somewhere else.")));
    });
    connect(&m_history, &QUndoStack::indexChanged, this, &Workspace::annotationsChanged);
    connect(this, &Workspace::annotationsChanged, this, &Workspace::storeAnnotationsSoon);
    connect(&m_changing, &Worker::busyChanged, this, &Workspace::changingChanged);
    connect(this, &Workspace::opened, this, &Workspace::markDraftInUse);
    connect(this, &Workspace::saved, this, &Workspace::markDraftInUse);
    connect(this, &Workspace::runsChanged, this, [this] {
        if (m_study.path.isEmpty())
            startDraft();
    });
    for (const Worker* worker : {&m_opening, &m_changing})
        connect(worker, &Worker::cancelled, this, [this] { announce(tr("Cancelled. Nothing has changed.")); });
}

Workspace::~Workspace()
{
    m_history.disconnect(); // It signals as it empties itself.
}

void Workspace::open(const QString& path, const ReadOptions& options)
{
    m_pathBeingOpened = path;
    m_opening.start(
        tr("Opening"), [path, options](const Job& job) { return openSource(path, options, job); },
        [this, path](Study study) { adopt(std::move(study), path); });
}

void Workspace::openWithResults(const QString& path)
{
    m_pathBeingOpened = path;
    m_opening.start(
        tr("Opening"),
        [path](const Job& job) {
            Study study = openSource(path, {}, job);
            std::vector<Warning> warnings;
            study.runs = trainRecipe(*study.corpus, loadRecipe("default"), {}, defaultSeed, warnings, job);
            return study;
        },
        [this, path](Study study) { adopt(std::move(study), path); });
}

void Workspace::adopt(Study study, const QString& path)
{
    finishStoring();
    setCurrentDocument(-1);
    m_changing.drop();
    m_storing.drop();
    m_study = std::move(study);
    m_study.corpus = freedOffTheGuiThread(m_study.corpus);
    m_stored = m_study.annotations;
    {
        const QSignalBlocker notAnEdit(this);
        m_history.clear();
    }
    m_unsaved = false;
    m_warnings = m_study.corpus->warnings;
    for (const QString& draft : m_study.path.isEmpty() ? draftsOf(*m_study.corpus) : QStringList())
        m_warnings.push_back(
            {{draft}, tr("This draft holds earlier work on this corpus. Open it to go on from there.")});
    m_task.clear();
    chooseFirstView(systemsOf(m_study.runs).value(0));
    emit opened(path);
    emit changingChanged();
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

void Workspace::chooseFirstView(const QString& system)
{
    m_system = system;
    if (findRun(m_study.runs, system, m_task))
        return;
    m_task.clear();
    // With many classes each task fills a page.
    if (const Results results = evaluateSystem(*m_study.corpus, m_study.runs, system);
        !results.empty() && results[0].hasManyClasses())
        m_task = results[0].task().name;
}

void Workspace::saveAs(const QString& path, const std::function<void()>& then)
{
    m_changing.start(
        tr("Saving"), [study = m_study, path](const Job& job) { return saveStudyAs(study, path, job); },
        [this, then, snapshot = m_study.annotations](const Study& study) {
            m_storing.drop();
            if (isDraft(m_study.path) && m_study.path != study.path)
                QFile::remove(m_study.path);
            m_study.corpus = freedOffTheGuiThread(study.corpus);
            m_study.runs = study.runs;
            m_study.path = study.path;
            m_stored = snapshot;
            m_unsaved = false;
            finishStoring(); // Tags that were made while it was being saved.
            emit saved();
            announce(tr("Saved %1. Further work is stored there as it is done.").arg(study.path));
            if (then)
                then();
        });
}

void Workspace::train(const Recipe& recipe, const QStringList& tasks, Seed seed)
{
    gainRuns(tr("Training"),
             [corpus = m_study.corpus, recipe, tasks, seed](std::vector<Warning>& warnings, const Job& job) {
                 return trainRecipe(*corpus, recipe, tasks, seed, warnings, job);
             });
}

void Workspace::addRuns(const Runs& runs, const std::vector<Warning>& warnings)
{
    gainRuns(tr("Importing"), [runs, warnings](std::vector<Warning>& said, const Job&) {
        said = warnings;
        return runs;
    });
}

void Workspace::gainRuns(const QString& title,
                         const std::function<Runs(std::vector<Warning>&, const Job&)>& make)
{
    if (isChanging())
        return;
    m_changing.start(
        title,
        [study = m_study, make](const Job& job) {
            std::vector<Warning> warnings;
            const Runs runs = make(warnings, job);
            return joinedBy(study, runs, std::move(warnings), job);
        },
        [this](const Trained& trained) {
            m_study.runs = trained.study.runs;
            m_study.path = trained.study.path;
            m_unsaved = m_study.path.isEmpty();
            for (const Warning& warning : trained.warnings) {
                const auto isSame = [&](const Warning& other) {
                    return other.message == warning.message && other.place.file == warning.place.file;
                };
                if (std::ranges::none_of(m_warnings, isSame))
                    m_warnings.push_back(warning);
            }
            chooseFirstView(trained.system);
            emit runsChanged();
            storeAnnotationsSoon();
            if (const auto& error = trained.storingError)
                report(Error(error->place(), error->cause(),
                             tr("The new runs are not stored yet: save the study somewhere else.")));
        });
}

void Workspace::annotate(const std::vector<Edit>& edits)
{
    if (!edits.empty())
        m_history.push(
            new EditCommand(edits, [this](const Edit& edit) { return m_study.annotations.apply(edit); }));
}

void Workspace::setCurrentDocument(int document)
{
    if (std::exchange(m_currentDocument, document) != document)
        emit currentDocumentChanged();
}

void Workspace::choose(const QString& system, const QString& task)
{
    m_system = system;
    m_task = findRun(m_study.runs, system, task) ? task : QString();
    emit choiceChanged();
}

} // namespace ductus
