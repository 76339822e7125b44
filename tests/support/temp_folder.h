#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace ductus {

/// An empty folder that is removed with the object.
class TempFolder {
public:
    /// The path of something in the folder, or of the folder itself.
    QString path(const QString& relative = {}) const;
    /// Writes a file, making its folders, and returns its path.
    QString write(const QString& relative, const QByteArray& bytes) const;
    QByteArray read(const QString& relative) const;
    /// The files at any depth under `relative`, as sorted paths from there, less the lists of what Ductus
    /// wrote.
    QStringList files(const QString& relative = {}) const;

private:
    QTemporaryDir m_root;
};

} // namespace ductus
