#include "ui/documents/export_actions.h"

#include "core/base/wording.h"
#include "core/report/export/document_export.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/masking.h"

#include <QMenu>

namespace ductus {
namespace {

struct ExportChoice {
    QString title;
    DocumentExport::Format format;
    QString ending;
    QString filter = tr("The name of a new folder (*)");
};

void askWhereToExport(QWidget* parent, Workspace& workspace, Worker& worker, const ExportChoice& choice,
                      const ExportedDocuments& chosen)
{
    const Study& study = workspace.study();
    const Selection& documents = chosen.documents;
    DocumentExport request{{}, choice.format, masksExports(), chosen.runs};
    askWhereToSave(
        parent, tr("Export %1").arg(countedDocuments(sizeOf(documents))), "documents" + choice.ending,
        choice.filter, [parent, &workspace, &worker, study, request, documents](const QString& path) mutable {
            request.destination = destinationFor(study, path, true);
            worker.start(
                tr("Exporting"),
                [study, request, documents](const Job& job) {
                    return exportDocuments(*study.corpus, study.annotations, documents, request, job);
                },
                [parent, &workspace,
                 message = describeExport(request, sizeOf(documents))](const QStringList& notes) {
                    workspace.announce(message);
                    if (!notes.isEmpty())
                        showMessage(parent, QMessageBox::Information, message, notes.join("\n\n"));
                });
        });
}

} // namespace

void addExportActions(QMenu* menu, QWidget* parent, Workspace& workspace, Worker& worker,
                      const std::function<ExportedDocuments()>& chosen)
{
    const std::vector<ExportChoice> choices{
        {tr("Export as &CSV…"), DocumentExport::Csv, ".csv", tr("Comma-separated values (*.csv)")},
        {tr("Export as &JSON Lines…"), DocumentExport::JsonLines, ".jsonl", tr("JSON Lines (*.jsonl)")},
        {tr("Export as a &folder of text files…"), DocumentExport::Folder},
        {tr("Export in &GxG format…"), DocumentExport::Gxg},
        {tr("Export in &PAN 2011 format…"), DocumentExport::Pan11}};
    for (const ExportChoice& choice : choices) {
        menu->addAction(choice.title, menu, [parent, &workspace, &worker, choice, chosen] {
            askWhereToExport(parent, workspace, worker, choice, chosen());
        });
    }
    QObject::connect(&worker, &Worker::failed, &workspace, &Workspace::report);
}

} // namespace ductus
