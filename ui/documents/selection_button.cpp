#include "ui/documents/selection_button.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/masking.h"
#include "ui/documents/edit_actions.h"
#include "ui/documents/export_actions.h"

#include <QMenu>

namespace ductus {

SelectionButton::SelectionButton(Workspace& workspace) : m_workspace(workspace), m_exporting(workspace.jobs())
{
    setEnabled(false);
    QMenu* actions = attachMenu(this, tr("All of these"));
    actions->addAction(tr("&Tag them…"), this, [this] { askForTag(Edit::Tag); });
    actions->addAction(tr("Take a tag &off…"), this, [this] { askForTag(Edit::Untag); });
    actions->addSeparator();
    actions->addAction(tr("Show their &key words"), this,
                       [this] { emit m_workspace.requests().keyWordsWanted(m_link); });
    actions->addAction(tr("&Leave them out of scoring or training…"), this, [this] {
        emit m_workspace.requests().stepWanted({.target = Step::LeaveOut, .link = m_link});
    });
    actions->addSeparator();
    addEditActions(actions, workspace, [this] { return m_link.documents; });
    actions->addSeparator();
    addExportActions(actions, this, workspace, m_exporting, [this] {
        const RunPtr run = m_link.runAmong(m_workspace.study().runs);
        return ExportedDocuments{m_link.documents, run ? Runs{run} : m_runs};
    });
    actions->addAction(maskingAction(actions));

    connect(&m_exporting, &Worker::busyChanged, this, [this] { setSelection(m_link, m_runs); });
}

void SelectionButton::setSelection(const Link& link, const Runs& runs)
{
    m_link = link;
    m_runs = runs;
    setEnabled(!m_link.documents.empty() && !m_exporting.isBusy());
}

void SelectionButton::askForTag(Edit::Kind kind)
{
    const QString question = kind == Edit::Tag ? tr("Tag for %1:") : tr("Tag to take off %1:");
    askForName(this, question.arg(countedDocuments(sizeOf(m_link.documents))),
               m_workspace.study().annotations.tags,
               [this, kind, documents = m_link.documents](const QString& typed) {
                   std::vector<Edit> edits;
                   for (const QString& tag : m_workspace.study().annotations.tagsNamed(typed))
                       edits.push_back({kind, tag, documents});
                   m_workspace.annotator().annotate(edits);
               });
}

} // namespace ductus
