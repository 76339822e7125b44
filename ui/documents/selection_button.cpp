#include "ui/documents/selection_button.h"

#include "core/base/wording.h"
#include "core/report/export/document_export.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/masking.h"
#include "ui/documents/edit_actions.h"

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
    actions->addAction(tr("Export as &CSV…"), this, [this] {
        askWhereToExport(DocumentExport::Csv, ".csv", tr("Comma-separated values (*.csv)"));
    });
    actions->addAction(tr("Export as &JSON Lines…"), this, [this] {
        askWhereToExport(DocumentExport::JsonLines, ".jsonl", tr("JSON Lines (*.jsonl)"));
    });
    const auto addFolderExport = [&](const QString& title, DocumentExport::Format format) {
        actions->addAction(
            title, this, [this, format] { askWhereToExport(format, {}, tr("The name of a new folder (*)")); });
    };
    addFolderExport(tr("Export as a &folder of text files…"), DocumentExport::Folder);
    addFolderExport(tr("Export in &GxG format…"), DocumentExport::Gxg);
    addFolderExport(tr("Export in &PAN 2011 format…"), DocumentExport::Pan11);
    actions->addAction(maskingAction(actions));

    connect(&m_exporting, &Worker::failed, &workspace, &Workspace::report);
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

void SelectionButton::askWhereToExport(DocumentExport::Format format, const QString& ending,
                                       const QString& filter)
{
    const Study& study = m_workspace.study();
    const RunPtr run = m_link.runAmong(study.runs);
    DocumentExport request{{}, format, masksExports(), run ? Runs{run} : m_runs};
    askWhereToSave(
        this, tr("Export %1").arg(countedDocuments(sizeOf(m_link.documents))), "documents" + ending, filter,
        [this, study, request, documents = m_link.documents](const QString& path) mutable {
            request.destination = destinationFor(study, path, true);
            m_exporting.start(
                tr("Exporting"),
                [study, request, documents](const Job& job) {
                    return exportDocuments(*study.corpus, study.annotations, documents, request, job);
                },
                [this, message = describeExport(request, sizeOf(documents))](const QStringList& notes) {
                    m_workspace.announce(message);
                    if (!notes.isEmpty())
                        showMessage(this, QMessageBox::Information, message, notes.join("\n\n"));
                });
        });
}

} // namespace ductus
