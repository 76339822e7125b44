#include "ui/shell/study_dialogs.h"

#include "ui/shell/drafts.h"
#include "ui/shell/recent_files.h"
#include "ui/widgets/dialogs.h"

#include <QInputDialog>
#include <QPushButton>

namespace ductus {

StudyDialogs::StudyDialogs(Workspace& workspace, QWidget* window) : m_workspace(workspace), m_window(window)
{
    connect(&workspace, &Workspace::failed, this, [window](const Error& error) { showError(window, error); });
    connect(&workspace, &Workspace::openingFailed, this, &StudyDialogs::explainOpeningFailure);
    connect(&workspace, &Workspace::opened, this, addRecentFile);
    for (const auto signal : {&Workspace::saved, &Workspace::stored})
        connect(&workspace, signal, this, [&workspace] { addRecentFile(workspace.study().path); });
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

void StudyDialogs::open(const QString& path, const ReadOptions& options)
{
    offerToSave([this, path, options] { m_workspace.open(path, options); });
}

void StudyDialogs::openSample(const QString& path)
{
    offerToSave([this, path] { m_workspace.openWithResults(path); });
}

void StudyDialogs::save()
{
    m_workspace.finishStoring();
    if (m_workspace.study().path.isEmpty() || isDraft(m_workspace.study().path) || m_workspace.hasUnsavedWork())
        saveAs();
    else
        m_workspace.announce(tr("All work is already stored in %1.").arg(m_workspace.study().path));
}

void StudyDialogs::saveAs(const std::function<void()>& then)
{
    askWhereToSave(m_window, tr("Save the study"), m_workspace.study().corpus->name + ".ductus",
                   tr("Ductus studies (*.ductus)"),
                   [this, then](const QString& path) { m_workspace.saveAs(path, then); });
}

void StudyDialogs::offerToSave(const std::function<void()>& then)
{
    m_workspace.finishStoring();
    if (!m_workspace.hasUnsavedWork()) {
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
        m_workspace.discardDraft();
        then();
    });
}

void StudyDialogs::explainOpeningFailure(const Error& error, const QString& path)
{
    QMessageBox* box = showError(m_window, error);
    if (error.remedy().contains("--encoding"))
        connect(box->addButton(tr("Choose encoding…"), QMessageBox::ActionRole), &QPushButton::clicked, this,
                [this, path] { askForEncoding(path); });
}

void StudyDialogs::askForEncoding(const QString& path)
{
    auto* dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLabelText(tr("Encoding of the files:"));
    dialog->setComboBoxItems({"windows-1252", "ISO-8859-1", "ISO-8859-15", "macintosh", "UTF-16LE"});
    dialog->setComboBoxEditable(true);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, path](const QString& encoding) { m_workspace.open(path, {encoding}); });
    dialog->open();
}

} // namespace ductus
