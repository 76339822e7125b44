#include "ui/controls/dialogs.h"

#include "core/base/files.h"

#include <QInputDialog>
#include <QMimeData>
#include <QSettings>

namespace ductus {
namespace {

QFileDialog* pathDialog(QWidget* parent, const QString& title, const PathHandler& then)
{
    auto* dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [parent, then](const QString& path) {
        rememberFolderOf(path);
        try {
            then(path);
        } catch (const Error& error) {
            showError(parent, error);
        }
    });
    return dialog;
}

} // namespace

QMessageBox* showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                         QMessageBox::StandardButtons buttons)
{
    // All of it goes in the main text: the informative text is always guessed to be HTML.
    auto* box = new QMessageBox(icon, "Ductus", (text + "\n\n" + detail).trimmed(), buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

QMessageBox* showError(QWidget* parent, const Error& error)
{
    return showMessage(parent, QMessageBox::Warning, located(error.place(), error.cause()), error.remedy());
}

void askForPath(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const PathHandler& then)
{
    QFileDialog* dialog = pathDialog(parent, title, then);
    dialog->setFileMode(mode);
    dialog->open();
}

void askForPaths(QWidget* parent, const QString& title, const std::function<void(const QStringList&)>& then)
{
    QFileDialog* dialog = pathDialog(parent, title, [](const QString&) {});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, [then](const QStringList& paths) {
        rememberFolderOf(paths.value(0));
        then(paths);
    });
    dialog->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter,
                    const PathHandler& then)
{
    QFileDialog* dialog = pathDialog(parent, title, then);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(filter);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(safeFileName(suggestedName));
    dialog->open();
}

void askForName(QWidget* parent, const QString& question, const QStringList& known,
                const std::function<void(const QString&)>& then)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLabelText(question);
    dialog->setComboBoxEditable(true);
    dialog->setComboBoxItems(known);
    dialog->setTextValue({});
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [then](const QString& name) {
        if (!name.trimmed().isEmpty())
            then(name.simplified());
    });
    dialog->open();
}

QStringList localPaths(const QMimeData* data)
{
    QStringList paths;
    for (const QUrl& url : data != nullptr ? data->urls() : QList<QUrl>()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

QString lastFolder()
{
    const QString folder = QSettings().value("folder").toString();
    return !folder.isEmpty() && QFileInfo(folder).isDir() ? folder : QDir::currentPath();
}

void rememberFolderOf(const QString& path)
{
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
}

} // namespace ductus
