#include "ui/shell/study_dialogs.h"

#include "core/formats/readers/table_columns.h"
#include "core/formats/source/fetch.h"
#include "ui/controls/dialogs.h"
#include "ui/session/drafts.h"
#include "ui/session/recent_files.h"
#include "ui/shell/import_dialog.h"
#include "ui/shell/opening_failure.h"

#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStandardPaths>

namespace ductus {

StudyDialogs::StudyDialogs(Workspace& workspace, QWidget* window)
    : m_workspace(workspace), m_window(window), m_preparing(workspace.jobs())
{
    connect(&m_preparing, &Worker::failed, &workspace, &Workspace::failed);
    connect(&m_preparing, &Worker::cancelled, this,
            [&workspace] { workspace.announce(tr("Cancelled. Nothing has changed.")); });
    connect(&workspace, &Workspace::opened, this, [this](const QString& path) {
        m_source = m_workspace.study().path.isEmpty() ? path : QString();
        m_sourceOptions = m_latestOptions;
    });
    connect(&workspace, &Workspace::failed, this, [window](const Error& error) { showError(window, error); });
    connect(&workspace, &Workspace::openingFailed, this, &StudyDialogs::explainOpeningFailure);
    connect(&workspace.storage(), &Storage::replaced, this, &StudyDialogs::explainReplacement);
    for (const auto signal : {&Storage::saved, &Storage::stored})
        connect(&workspace.storage(), signal, this, [&workspace] { addRecentFile(workspace.study().path); });
}

void StudyDialogs::chooseFile()
{
    askForPath(m_window, tr("Open a corpus file or a study"), QFileDialog::ExistingFile,
               [this](const QString& path) { open(path); });
}

void StudyDialogs::chooseFolder()
{
    askForPath(m_window, tr("Open a corpus folder"), QFileDialog::Directory,
               [this](const QString& path) { open(path); });
}

void StudyDialogs::open(const QString& path, const std::optional<ReadOptions>& options)
{
    offerToSave([this, path, options] {
        if (options) {
            openNow(path, *options);
            return;
        }
        m_preparing.start(
            tr("Opening"),
            [path](const Job& job) {
                return !isStudyFile(path) && !tableColumnsAt(path, {}, job).titles.isEmpty();
            },
            [this, path](bool isTable) { isTable ? askForOptions(path, {}) : openNow(path, {}); });
    });
}

void StudyDialogs::addImportActionsTo(QMenu* menu)
{
    const auto importAny = [this](const QString& title, QFileDialog::FileMode mode) {
        askForPath(m_window, title, mode, [this](const QString& path) {
            offerToSave([this, path] { isStudyFile(path) ? openNow(path, {}) : askForOptions(path, {}); });
        });
    };
    menu->addAction(tr("A &file or archive…"), this,
                    [importAny] { importAny(tr("Import a file or an archive"), QFileDialog::ExistingFile); });
    menu->addAction(tr("A fol&der…"), this,
                    [importAny] { importAny(tr("Import a folder"), QFileDialog::Directory); });
    QAction* again = menu->addAction(tr("This corpus &again…"), this, [this] {
        offerToSave([this] { askForOptions(m_source, m_sourceOptions); });
    });
    again->setVisible(!m_source.isEmpty());
    connect(&m_workspace, &Workspace::opened, again, [this, again] { again->setVisible(!m_source.isEmpty()); });
}

void StudyDialogs::openSample(const QString& path)
{
    offerToSave([this, path] {
        m_preparing.drop();
        m_latestOptions = {};
        m_workspace.openWithResults(path);
    });
}

void StudyDialogs::fetchGxg()
{
    const PublishedCorpus gxg = publishedGxg();
    m_preparing.start(
        tr("Opening"), [gxg, folder = gxgFolder()](const Job& job) { return fetchCorpus(gxg, folder, job); },
        [this, credit = gxg.credit](const QStringList&) {
            m_workspace.announce(credit);
            open(gxgFolder(), ReadOptions());
        });
}

QString StudyDialogs::gxgFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/corpora/gxg";
}

void StudyDialogs::save()
{
    const QScopedValueRollback asking(m_isAskingToSave, true);
    m_workspace.storage().finishStoring();
    if (m_workspace.study().path.isEmpty() || isDraft(m_workspace.study().path) ||
        m_workspace.storage().hasUnsavedWork())
        saveAs();
    else
        m_workspace.announce(tr("All work is already stored in %1.").arg(m_workspace.study().path));
}

void StudyDialogs::saveAs(const std::function<void()>& then)
{
    askWhereToSave(m_window, tr("Save the study"), m_workspace.study().corpus->name + ".ductus",
                   tr("Ductus studies (*.ductus)"),
                   [this, then](const QString& path) { m_workspace.storage().saveAs(path, then); });
}

void StudyDialogs::explainReplacement(const QString& path)
{
    const QString cause =
        tr("Another program has replaced or removed %1, so your work is no longer stored there.").arg(path);
    m_workspace.announce(cause);
    if (m_isAskingToSave)
        return;
    const QMessageBox* box =
        showMessage(m_window, QMessageBox::Warning, cause,
                    tr("All of it is still in this window. Save it now, under a new name to keep both."),
                    QMessageBox::Save | QMessageBox::Cancel);
    connect(box, &QMessageBox::finished, this, [this](int answer) {
        if (answer == QMessageBox::Save)
            saveAs();
    });
}

void StudyDialogs::offerToSave(const std::function<void()>& then)
{
    const QString job = m_workspace.jobs().preciousJob();
    if (job.isEmpty()) {
        offerToSaveIdle(then);
        return;
    }
    QMessageBox* box =
        showMessage(m_window, QMessageBox::Question, tr("Work is still in progress: %1. Stop it?").arg(job),
                    tr("What it has done so far is lost."), QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    connect(box, &QMessageBox::finished, this, [this, then](int answer) {
        if (answer != QMessageBox::Yes)
            return;
        m_workspace.jobs().stopPreciousJobs();
        offerToSaveIdle(then);
    });
}

void StudyDialogs::offerToSaveIdle(const std::function<void()>& then)
{
    const QScopedValueRollback asking(m_isAskingToSave, true);
    m_workspace.storage().finishStoring();
    if (!m_workspace.storage().hasUnsavedWork()) {
        then();
        return;
    }
    const QMessageBox* box = showMessage(m_window, QMessageBox::Question,
                                         tr("Save this work as a study first?"), tr("Otherwise it is lost."),
                                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    connect(box, &QMessageBox::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save)
            saveAs(then);
        if (answer != QMessageBox::Discard)
            return;
        m_workspace.storage().discardDraft();
        then();
    });
}

void StudyDialogs::explainOpeningFailure(const Error& error, const QString& path)
{
    showOpeningFailure(m_window, error, [this, path] { askForOptions(path, m_latestOptions); });
}

void StudyDialogs::askForOptions(const QString& path, const ReadOptions& options)
{
    auto* dialog = new ImportDialog(path, options, m_workspace.jobs(), m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, path] { openNow(path, dialog->options()); });
    dialog->open();
}

void StudyDialogs::openNow(const QString& path, const ReadOptions& options)
{
    m_preparing.drop();
    m_latestOptions = options;
    m_workspace.open(path, options);
}

} // namespace ductus
