#pragma once

#include "core/base/job.h"

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <vector>

namespace ductus {

// The one way in which results leave Ductus as files. A hidden list in each folder says which files Ductus
// wrote there, and with what checksum. No other file is replaced.

enum class Purpose : std::uint8_t { Documents, Predictions, Recipes, Exhibits };

struct OutputFile {
    QString name; ///< Its path within the folder.
    QByteArray bytes;
};
using OutputFiles = std::vector<OutputFile>;

/// A file or folder that the user chose.
struct Destination {
    QString path;
    /// Whether a file holds the user's corpus or a study, and so is never replaced.
    std::function<bool(const QString& path)> isSource;
    bool isConfirmed = false; ///< A dialog has asked before replacing it, so no list is needed.
    QStringList adopted;      ///< Names that count as Ductus's own unless a list says otherwise.
    QStringList obsolete;     ///< Names to remove, if they are not written again and are as Ductus wrote them.
};

/// Writes all of `files` and returns their paths or, after an Error or a cancellation, changes no file.
QStringList writeOutput(const Destination& folder, Purpose purpose, const OutputFiles& files, const Job& job);
void writeOutputFile(Destination file, Purpose purpose, const QByteArray& bytes);

} // namespace ductus
