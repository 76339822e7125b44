#pragma once

#include "core/base/error.h"

#include <QFileDialog>
#include <QMessageBox>

#include <functional>

class QMimeData;

namespace ductus {

// These open a dialog and return at once. It deletes itself when it closes.

QMessageBox* showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                         QMessageBox::StandardButtons buttons = QMessageBox::Ok);
QMessageBox* showError(QWidget* parent, const Error& error);

using PathHandler = std::function<void(const QString& path)>;
void askForPath(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const PathHandler& then);
/// Several files that exist.
void askForPaths(QWidget* parent, const QString& title, const std::function<void(const QStringList&)>& then);
/// An Error from `then` is shown.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter,
                    const PathHandler& then);

/// Offers `known` names, and takes any other. `then` is not called for an empty one.
void askForName(QWidget* parent, const QString& question, const QStringList& known,
                const std::function<void(const QString&)>& then);

/// The local files and folders that are dragged, dropped or pasted. `data` may be null.
QStringList localPaths(const QMimeData* data);

/// Where the user last opened or saved something.
QString lastFolder();
void rememberFolderOf(const QString& path);

} // namespace ductus
