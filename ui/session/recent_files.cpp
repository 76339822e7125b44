#include "ui/session/recent_files.h"

#include <QDir>
#include <QSettings>

namespace ductus {

QStringList recentFiles()
{
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentFile(const QString& path)
{
    constexpr int most = 8;
    if (path.startsWith(":/"))
        return;
    QStringList paths = QStringList{QDir::cleanPath(QFileInfo(path).absoluteFilePath())} + recentFiles();
    paths.removeDuplicates();
    // Each write waits for the disk, and every stored tag comes here.
    if (QSettings settings; settings.value("recent").toStringList() != paths.mid(0, most))
        settings.setValue("recent", paths.mid(0, most));
}

} // namespace ductus
