#include "ui/shell/prediction_dialogs.h"

#include "core/base/wording.h"
#include "core/formats/predictions/pan18_answers.h"
#include "core/formats/predictions/predictions.h"
#include "core/formats/predictions/submission_writing.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/masking.h"
#include "ui/shell/submission_dialog.h"

#include <QMenu>

namespace ductus {

PredictionDialogs::PredictionDialogs(Workspace& workspace, QWidget* window)
    : m_workspace(workspace), m_window(window), m_probing(workspace.jobs()), m_writing(workspace.jobs())
{
    connect(&workspace.requests(), &Requests::importWanted, this, [this] { showImport({}); });
    for (const Worker* worker : {&m_probing, &m_writing})
        connect(worker, &Worker::failed, &workspace, &Workspace::report);
}

void PredictionDialogs::addActionsTo(QMenu* menu)
{
    QAction* importing = menu->addAction(tr("&Import predictions…"), QKeySequence(tr("Ctrl+I")), this,
                                         [this] { showImport({}); });
    QMenu* writing = menu->addMenu(tr("&Write predictions"));
    writing->addAction(tr("As &tables with scores…"), this, [this] { askWhereToWrite(predictionFiles); });
    const auto addFormat = [&](const QString& title, SubmissionFormat format) {
        writing->addAction(title, this, [this, format] {
            askWhereToWrite([format](const Corpus& corpus, const Runs& runs, const ContactMask& mask) {
                return submissionFiles(corpus, runs, mask, format);
            });
        });
    };
    addFormat(tr("As &GxG submissions…"), SubmissionFormat::Gxg);
    addFormat(tr("As &PAN 2011 results…"), SubmissionFormat::Pan11);

    QAction* answers = writing->addAction(tr("As PAN 2018/2019 &answers…"), this,
                                          [this] { askWhereToWrite(pan18AnswerFiles); });

    const auto enable = [this, importing, writing, answers] {
        answers->setVisible(m_workspace.isOpen() && m_workspace.study().corpus->conventions.hasProblems);
        importing->setEnabled(m_workspace.isOpen());
        writing->setEnabled(!m_workspace.study().runs.empty());
    };
    connect(&m_workspace, &Workspace::opened, this, enable);
    connect(&m_workspace.runActions(), &RunActions::runsChanged, this, enable);
    enable();
}

void PredictionDialogs::takeDropped(const QStringList& paths, const std::function<void()>& otherwise)
{
    m_probing.start(
        tr("Opening"), [paths](const Job& job) { return containPredictions(paths, job); },
        [this, paths, otherwise](bool arePredictions) {
            if (!arePredictions)
                otherwise();
            else if (m_workspace.isOpen())
                showImport(paths);
            else
                m_workspace.report(Error(tr("These are predictions, and no corpus is open."),
                                         tr("Open the corpus that they are for, and drop them again.")));
        });
}

void PredictionDialogs::showImport(const QStringList& paths)
{
    auto* dialog = new SubmissionDialog(m_workspace, m_window);
    // Its workers need the workspace, which goes before the window's children do.
    connect(this, &QObject::destroyed, dialog, [dialog] { delete dialog; });
    dialog->open();
    dialog->add(paths);
}

void PredictionDialogs::askWhereToWrite(const Writer& write)
{
    askForPath(m_window, tr("Choose a folder for the predictions"), QFileDialog::Directory,
               [this, write](const QString& folder) {
                   m_writing.start(
                       tr("Writing predictions"),
                       [study = m_workspace.study(), write, folder, mask = exportMask()](const Job& job) {
                           return sizeOf(writeOutput(destinationFor(study, folder), Purpose::Predictions,
                                                     write(*study.corpus, study.runs, mask), job));
                       },
                       [this, folder](int files) {
                           m_workspace.announce(
                               tr("Wrote %1 into %2.").arg(counted(files, "%n file", "%n files"), folder));
                       });
               });
}

} // namespace ductus
