#pragma once

#include <QStringList>

namespace ductus {

/// Corpora and studies that were opened or saved and still exist, the latest first.
QStringList recentFiles();

void addRecentFile(const QString& path);

} // namespace ductus
