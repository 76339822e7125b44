#pragma once

#include "core/base/error.h"
#include "core/text/decoding.h"

#include <QByteArray>

#include <optional>

namespace ductus {

struct FileDecoder;

struct SourceFile {
    QString path;
    QString relativePath; ///< Within the source; part of its documents' keys.
    QString head;         ///< The start of its text; not kept for a single message.
    /// Set for a member of an archive, whose `path` only names it.
    std::optional<QByteArray> content;
    std::optional<qint64> knownSize; ///< Spares asking the file system again.
    unsigned heldFormats = 0;        ///< A bit for each format that finds its documents in this file alone.

    const FileDecoder* decoder = nullptr; ///< Null for plain text; see identifyFile().
    /// All bytes of a small file on disk, kept from its recognition so that it is read once.
    mutable std::optional<QByteArray> keptBytes;

    /// The first `textHeadBytes`.
    QByteArray start() const;
    qint64 size() const;
    QByteArray bytes() const;
    /// The same, but it lets go of `keptBytes`. No other thread may be reading the file.
    QByteArray takeBytes() const;
    /// What encodingOf() says of its bytes.
    QString encoding(const QString& chosen) const;
    /// As readTextFile() gives it, in that encoding.
    QString text(const QString& chosen) const;
    /// The same in pieces, for as long as the file and the job last.
    TextInPieces pieces(const QString& chosen, const Job& job) const;
};

Error emptyFileError(const QString& path);

} // namespace ductus
