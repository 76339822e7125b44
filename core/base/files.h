#pragma once

#include <QByteArray>
#include <QString>

namespace ductus {

/// The file's bytes, or its first `most`. Throws Error if it cannot be read.
QByteArray readBytes(const QString& path, qint64 most = -1);

/// Writes all of `bytes` or, on failure, throws Error and leaves an earlier file as it was. For a place that
/// the user chose, see writeOutput().
void writeFile(const QString& path, const QByteArray& bytes);

void makeFolder(const QString& path);

/// Makes the renames in a folder outlast a power cut, where the system can.
void syncFolder(const QString& path);

/// A user's name made safe as one component of a path. Different names stay different.
QString safeFileName(const QString& name);

} // namespace ductus
