#pragma once

#include "core/formats/source/archive.h"

#include <atomic>
#include <functional>
#include <span>

namespace ductus {

/// The files of a source, which is a file, a folder or an archive. An archive lists as its folder would.
class SourceListing {
public:
    /// Is shown each file with its first bytes, on any thread, and sets its head.
    using Probe = std::function<void(SourceFile& file, const QByteArray& start)>;

    /// Throws Error if there is no such source, or it cannot be read or is past a limit.
    SourceListing(const QString& path, Probe probeFormats, const Job& job);

    /// Lists the files of the archives among the files in their place. False if there are none.
    bool openInnerArchives();

    /// In natural order, less hidden files, a README and the like.
    const std::vector<SourceFile>& files() const { return m_files; }
    std::vector<SourceFile> takeFiles() { return std::move(m_files); }
    const QString& name() const { return m_name; }
    const QString& notice() const { return m_notice; }
    bool isArchive() const { return m_isArchive; }
    const std::vector<Warning>& warnings() const { return m_warnings; }

private:
    enum class Packing : std::uint8_t { None, Compressed, Archive };

    struct FolderEntry;

    void listFolder(const QString& path);
    /// Keeps the bytes of small files, for as long as `room` lasts. Thread-safe.
    void probeEntries(std::span<FolderEntry> entries, std::atomic<qint64>& room) const;
    /// Tries the formats on the file's head, unless it is only a compressed form. Thread-safe.
    Packing probe(SourceFile& file, const QByteArray& start) const;
    void add(SourceFile file, int depth);
    void addProbed(SourceFile file, Packing packing, int depth);
    /// The archive's files get paths under `folder`. Returns the name of what was packed.
    QString addMembers(const SourceFile& archive, const QString& folder, int depth);
    void sortFiles();

    Probe m_probeFormats;
    const Job& m_job;
    std::vector<SourceFile> m_files;
    QHash<QString, int> m_innerArchives; ///< Their paths, and how many archives they lie in.
    ArchiveBudget m_budget;
    QString m_name;
    QString m_notice;
    bool m_isArchive = false;
    std::vector<Warning> m_warnings;
};

} // namespace ductus
