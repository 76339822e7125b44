// How the workspace keeps tags, notes and pins in the study's file, or in a draft.
#include "ui/session/drafts.h"
#include "ui/session/workspace.h"

#include <QFile>
#include <QLockFile>

namespace ductus {

void Workspace::storeAnnotationsSoon()
{
    if (m_storing.isBusy() || m_study.annotations == m_stored)
        return;
    if (m_study.path.isEmpty()) {
        startDraft();
        return;
    }
    m_storing.start(
        tr("Storing tags"),
        [study = m_study, before = m_stored](const Job&) {
            storeAnnotations(study, before);
            return study.annotations;
        },
        [this](const Annotations& annotations) {
            m_stored = annotations;
            emit stored();
            storeAnnotationsSoon();
        });
}

void Workspace::startDraft()
{
    if (isChanging())
        return;
    // The corpus stays the one in memory, so that no page loses its place.
    m_changing.start(
        tr("Saving a draft"),
        [study = m_study](const Job& job) { return saveStudyAs(study, newDraftPath(*study.corpus), job).path; },
        [this, snapshot = m_study.annotations](const QString& path) {
            m_study.path = path;
            markDraftInUse();
            m_stored = snapshot;
            m_unsaved = false;
            emit stored();
            announce(tr(
                "Your work is kept in a draft, under File › Open recent. Save the study to give it a name."));
            storeAnnotationsSoon();
        });
}

bool Workspace::isDraftOfRunsAlone() const
{
    return m_study.annotations == Annotations() && !m_study.runs.empty() && isDraft(m_study.path);
}

void Workspace::discardDraft()
{
    if (!isDraftOfRunsAlone())
        return;
    QFile::remove(std::exchange(m_study.path, {}));
    m_unsaved = true;
    markDraftInUse();
}

void Workspace::markDraftInUse()
{
    m_draftInUse.reset();
    if (isDraft(m_study.path))
        m_draftInUse = markedInUse(m_study.path);
}

void Workspace::finishStoring()
{
    emit aboutToLeave();
    if (m_study.path.isEmpty())
        return;
    storeAnnotationsSoon();
    while (m_storing.isBusy())
        m_storing.await();
}

} // namespace ductus
