#include "ui/session/storage.h"

#include "core/base/wording.h"
#include "core/study/study_file.h"
#include "ui/session/drafts.h"
#include "ui/session/workspace.h"

#include <QFile>

namespace ductus {
namespace {

struct Changed {
    Study study;
    std::vector<Warning> warnings;
    std::optional<Error> storingError;
    bool wasReplaced = false;
};

bool isReplacement(const Error& error)
{
    return dynamic_cast<const StudyReplaced*>(&error) != nullptr;
}

Changed changedStudy(Study study, const Storage::Preparation& prepare, const Job& job)
{
    Changed changed;
    const Storage::Change change = prepare(changed.warnings, job);
    try {
        changed.study = change(study, changed.warnings, job);
    } catch (const Error& error) {
        changed.storingError = error;
        changed.wasReplaced = isReplacement(error);
        study.path.clear();
        changed.study = change(study, changed.warnings, job);
    }
    return changed;
}

} // namespace

Storage::Storage(Workspace& workspace, Study& study)
    : m_workspace(workspace), m_study(study), m_changing(workspace.jobs()), m_storing(workspace.jobs()),
      m_copying(workspace.jobs()), m_checking(workspace.jobs())
{
    connect(&m_changing, &Worker::failed, &workspace, &Workspace::failed);
    connect(&m_changing, &Worker::busyChanged, this, &Storage::changingChanged);
    connect(&m_changing, &Worker::cancelled, this,
            [this] { m_workspace.announce(tr("Cancelled. Nothing has changed.")); });
    connect(&m_storing, &Worker::failed, this, [this](const Error& error) {
        if (isReplacement(error))
            leaveReplacedFile();
        else
            m_workspace.report(
                Error(error.place(), error.cause(),
                      tr("The latest tags, notes and pins are not stored: save the study somewhere else.")));
    });
    connect(&m_checking, &Worker::failed, this, [this](const Error& error) {
        if (isReplacement(error) && !isChanging()) // Saving replaces it too.
            leaveReplacedFile();
    });
    connect(&workspace.annotator(), &Annotator::annotationsChanged, this, &Storage::storeAnnotationsSoon);
    m_settling.setSingleShot(true);
    m_settling.setInterval(500);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &Storage::checkFileSoon);
}

void Storage::reset()
{
    m_changing.drop();
    m_storing.drop();
    m_stored = m_study.annotations;
    m_unsaved = false;
    followFile();
    keepPrivateCopy();
}

void Storage::change(const QString& title, const Preparation& prepare,
                     const std::function<void(const std::vector<Warning>&)>& then)
{
    m_changing.setPrecious(true);
    m_changing.start(
        title, [study = m_study, prepare](const Job& job) { return changedStudy(study, prepare, job); },
        [this, then](const Changed& changed) {
            if (m_study.corpus != changed.study.corpus)
                m_study.corpus = releasedInBackground(changed.study.corpus);
            m_study.runsAsMade = changed.study.runsAsMade;
            m_study.runs = changed.study.runs;
            m_study.olderRuns = changed.study.olderRuns;
            m_study.published = changed.study.published;
            if (changed.wasReplaced) {
                leaveReplacedFile();
            } else if (const std::optional<Error>& error = changed.storingError) {
                m_study.path.clear();
                m_workspace.report(Error(error->place(), error->cause(),
                                         tr("The change is not stored yet: save the study somewhere else.")));
            }
            m_unsaved = m_study.path.isEmpty();
            m_workspace.addWarnings(changed.warnings);
            then(changed.warnings);
            if (m_unsaved &&
                (!m_study.runs.empty() || m_study.corpus->revisions || !m_study.corpus->layers.empty()))
                startDraft();
            storeAnnotationsSoon();
        });
}

void Storage::saveAs(const QString& path, const std::function<void()>& then)
{
    m_changing.setPrecious(true);
    m_changing.start(
        tr("Saving"), [study = m_study, path](const Job& job) { return saveStudyAs(study, path, job); },
        [this, then, snapshot = m_study.annotations](const Study& study) {
            m_storing.drop();
            if (isDraft(m_study.path) && m_study.path != study.path)
                QFile::remove(m_study.path);
            Annotations latest = std::move(m_study.annotations);
            m_study = study;
            m_study.corpus = releasedInBackground(study.corpus);
            m_study.annotations = std::move(latest);
            m_stored = snapshot;
            m_unsaved = false;
            followFile();
            keepPrivateCopy();
            finishStoring(); // Tags that were made while it was being saved.
            emit saved();
            m_workspace.announce(tr("Saved %1. Further work is stored there as it is done.").arg(study.path));
            if (then)
                then();
        });
}

void Storage::storeAnnotationsSoon()
{
    if (m_storing.isBusy() || m_study.annotations == m_stored)
        return;
    if (m_study.path.isEmpty()) {
        startDraft();
        return;
    }
    m_storing.start(
        tr("Storing tags"),
        [study = m_study, before = m_stored](const Job& job) {
            storeAnnotations(study, before, job);
            return study.annotations;
        },
        [this](const Annotations& annotations) {
            m_stored = annotations;
            emit stored();
            storeAnnotationsSoon();
        });
}

void Storage::finishStoring()
{
    emit m_workspace.aboutToLeave();
    if (m_study.path.isEmpty())
        return;
    storeAnnotationsSoon();
    while (m_storing.isBusy())
        m_storing.await();
    if (!isChanging()) {
        checkFileSoon();
        m_checking.await();
    }
}

void Storage::startDraft()
{
    if (isChanging())
        return;
    m_changing.setPrecious(false); // Until it is done, the work counts as unsaved.
    // The corpus stays the one in memory, so that no page loses its place.
    m_changing.start(
        tr("Saving a draft"),
        [study = m_study](const Job& job) { return saveStudyAs(study, newDraftPath(*study.corpus), job).file; },
        [this, snapshot = m_study.annotations](const StudyFilePtr& file) {
            m_study.path = file->path();
            m_study.file = file;
            m_stored = snapshot;
            m_unsaved = false;
            followFile();
            emit stored();
            m_workspace.announce(tr(
                "Your work is kept in a draft, under File › Open recent. Save the study to give it a name."));
            storeAnnotationsSoon();
        });
}

bool Storage::isDraftOfRunsAlone() const
{
    return m_study.annotations == Annotations() && !m_study.runs.empty() && !m_study.corpus->revisions &&
           m_study.corpus->layers.empty() && isDraft(m_study.path);
}

void Storage::discardDraft()
{
    if (!isDraftOfRunsAlone())
        return;
    QFile::remove(std::exchange(m_study.path, {}));
    m_unsaved = true;
    followFile();
}

void Storage::followFile()
{
    m_checking.drop();
    m_draftInUse.reset();
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    if (m_study.path.isEmpty())
        return;
    m_watcher.addPath(m_study.path);
    if (isDraft(m_study.path))
        m_draftInUse = markedInUse(m_study.path);
}

void Storage::keepPrivateCopy()
{
    m_copying.drop();
    if (!m_study.file)
        return;
    // Without the copy, as on a full disk, the study is read from its file.
    m_copying.start(
        tr("Opening"),
        [file = m_study.file](const Job& job) {
            file->keepPrivateCopy(job);
            return true;
        },
        [](bool) {});
}

void Storage::checkFileSoon()
{
    if (m_study.path.isEmpty())
        return;
    m_checking.start(
        tr("Checking the study"),
        [file = m_study.file](const Job&) {
            file->requireInPlace();
            return true;
        },
        [this](bool) {
            if (m_watcher.files().isEmpty()) // A file that is moved into its place ends the watch.
                m_watcher.addPath(m_study.path);
        });
}

void Storage::leaveReplacedFile()
{
    if (m_study.path.isEmpty())
        return;
    const QString path = std::exchange(m_study.path, {});
    m_unsaved = true;
    m_storing.drop();
    followFile();
    emit replaced(path);
}

} // namespace ductus
