#include "ui/shell/corpus_dialogs.h"

#include "core/base/wording.h"
#include "core/experiment/revised_runs.h"
#include "core/formats/readers/added_documents.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/documents/edit_actions.h"
#include "ui/documents/export_actions.h"
#include "ui/shell/add_documents_dialog.h"
#include "ui/shell/edit_log_dialog.h"
#include "ui/shell/layers_dialog.h"
#include "ui/shell/share_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QFormLayout>
#include <QMenu>

namespace ductus {

CorpusDialogs::CorpusDialogs(Workspace& workspace, QWidget* window)
    : m_workspace(workspace), m_window(window), m_probing(workspace.jobs()), m_exporting(workspace.jobs())
{
    connect(&m_probing, &Worker::failed, &workspace, &Workspace::report);
    connect(&workspace.requests(), &Requests::addDocumentsWanted, this, [this] { showAdding({}); });
    connect(&workspace.requests(), &Requests::stepWanted, this, [this](const Step& step) {
        if (step.target == Step::EditLog)
            showOwned(new EditLogDialog(m_workspace, m_window));
        else if (step.target == Step::Retraining)
            m_workspace.runActions().retrain();
    });
}

void CorpusDialogs::addActionsTo(QMenu* menu)
{
    const auto corpus = [this]() -> const Corpus& { return *m_workspace.study().corpus; };
    menu->addAction(tr("&Add documents…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, [this] { showAdding({}); });
    menu->addAction(tr("&Paste as a document…"), QKeySequence::Paste, this, &CorpusDialogs::paste);
    menu->addSeparator();
    menu->addAction(tr("&Rename or merge classes…"), this, &CorpusDialogs::askToRename);
    menu->addAction(tr("&Cut long texts into samples…"), this,
                    [this, corpus] { askToCut(m_window, m_workspace, corpus().all()); });
    QAction* excluded = menu->addAction(tr("Show the e&xcluded documents"), this, [this, corpus] {
        m_workspace.requests().openLink({tr("excluded"), excludedByUser(corpus())});
    });
    menu->addAction(tr("&Log of edits…"), this,
                    [this] { showOwned(new EditLogDialog(m_workspace, m_window)); });
    QAction* retrain =
        menu->addAction(tr("&Train again"), this, [this] { m_workspace.runActions().retrain(); });
    menu->addSeparator();
    menu->addAction(tr("La&yers and vectors…"), this,
                    [this] { showOwned(new LayersDialog(m_workspace, m_window)); });
    addExportActions(menu->addMenu(tr("&Export all documents")), m_window, m_workspace, m_exporting,
                     [corpus] { return ExportedDocuments{corpus().all()}; });
    menu->addAction(tr("&Share a redacted copy…"), this,
                    [this] { showOwned(new ShareDialog(m_workspace, m_window)); });

    const auto enable = [this, menu, corpus, excluded, retrain] {
        for (QAction* action : menu->actions())
            action->setEnabled(m_workspace.isOpen());
        if (!m_workspace.isOpen())
            return;
        excluded->setEnabled(!excludedByUser(corpus()).empty());
        retrain->setEnabled(
            !m_workspace.storage().isChanging() &&
            !runsToRetrain(corpus(), m_workspace.study().runs, m_workspace.study().olderRuns).empty());
    };
    connect(&m_workspace.storage(), &Storage::changingChanged, this, enable);
    connect(&m_workspace.runActions(), &RunActions::runsChanged, this, enable);
    enable();
}

void CorpusDialogs::takeDropped(const QStringList& paths, const std::function<void()>& otherwise)
{
    if (!m_workspace.isOpen()) {
        otherwise();
        return;
    }
    m_probing.start(
        tr("Opening"), [paths](const Job& job) { return areLooseTexts(paths, job); },
        [this, paths, otherwise](bool areTexts) { areTexts ? showAdding(paths) : otherwise(); });
}

void CorpusDialogs::showAdding(const QStringList& paths, const QString& text)
{
    auto* dialog = new AddDocumentsDialog(m_workspace, m_window);
    dialog->addFiles(paths);
    dialog->setText(text);
    showOwned(dialog);
}

void CorpusDialogs::paste()
{
    const QStringList paths = localPaths(QApplication::clipboard()->mimeData());
    showAdding(paths, paths.isEmpty() ? QApplication::clipboard()->text() : QString());
}

void CorpusDialogs::askToRename()
{
    const QStringList classes = m_workspace.study().corpus->classes().values;
    auto* dialog = new QDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename or merge classes"));
    QComboBox* from = comboBox(classes, dialog, [] {});
    QComboBox* to = comboBox(classes, dialog, [] {});
    to->setEditable(true);
    to->setCurrentIndex(-1);
    QPushButton* rename = primaryButton({}, dialog, [this, dialog, from, to] {
        m_workspace.corpusEditor().renameClass(from->currentText(), to->currentText());
        dialog->accept();
    });
    const auto follow = [classes, from, to, rename] {
        const QString name = to->currentText().simplified();
        rename->setText(classes.contains(name) ? tr("Merge") : tr("Rename"));
        rename->setEnabled(!classes.isEmpty() && !name.isEmpty() && name != from->currentText());
    };
    for (const QComboBox* box : {from, to})
        connect(box, &QComboBox::currentTextChanged, dialog, follow);
    follow();
    auto* form = new QFormLayout;
    form->addRow(labelFor(from, tr("Cla&ss")), from);
    form->addRow(labelFor(to, tr("&New name")), to);
    dialog->setLayout(
        column({form, noteLabel(tr("Give it the name of another class to merge the two.")),
                row({Stretch(), pushButton(tr("Cancel"), dialog, [dialog] { dialog->reject(); }), rename})},
               pageMargin, 10));
    rename->setDefault(true);
    dialog->resize(440, 0);
    showOwned(dialog);
}

void CorpusDialogs::showOwned(QDialog* dialog)
{
    // It needs the workspace, which goes before the window's children do.
    connect(this, &QObject::destroyed, dialog, [dialog] { delete dialog; });
    dialog->open();
}

} // namespace ductus
