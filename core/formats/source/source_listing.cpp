#include "core/formats/source/source_listing.h"

#include "core/base/memory.h"
#include "core/base/sorting.h"
#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/corpus/size_limits.h"
#include "core/formats/source/file_start.h"
#include "core/text/decoding.h"
#include "core/text/ordering.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ductus {
namespace {

const QString noticeFileName = "ductus-notice.txt";
constexpr int maxNestedArchives = 4;

bool isHiddenInSource(const QString& path)
{
    static const QRegularExpression hidden(R"((?i)(^|/)(\.|~\$|__MACOSX/|(thumbs\.db|desktop\.ini)$))");
    return hidden.match(path).hasMatch();
}

bool isAboutTheCorpus(const QString& path)
{
    static const QRegularExpression about(
        R"((?i)(^|/)(readme|licen[cs]e|copying|ductus-notice)(\.\w+)?$|\.ductus$)");
    return about.match(path).hasMatch() || isHiddenInSource(path);
}

bool isPackedFile(const SourceFile& file, const QByteArray& start)
{
    static const QRegularExpression officeFile(R"((?i)\.(xls[xmb]|doc[xm]|pptx|od[stp]|epub)$)");
    return startsLikeArchive(start) && !officeFile.match(file.path).hasMatch();
}

QString noticeNear(const QString& home)
{
    for (const QString& folder : {home, QDir::cleanPath(home + "/..")}) {
        if (const QString path = QDir(folder).filePath(noticeFileName); QFileInfo::exists(path))
            return readTextFile(path).simplified();
    }
    return {};
}

/// The folder that was packed, if all files lie in one. A lone "training" belongs to the corpus's own layout.
QString wrappingFolder(const ArchiveContents& contents, const QString& archiveName)
{
    QSet<QString> tops;
    for (auto file = contents.files.begin(); file != contents.files.end(); ++file) {
        if (!isHiddenInSource(file.key()))
            tops.insert(file.key().section('/', 0, -2).section('/', 0, 0));
    }
    const QString top = tops.size() == 1 && !contents.listsItsRoot ? *tops.begin() : QString();
    const bool namesASet = top.compare(nameOf(kindOfSet(top)), Qt::CaseInsensitive) == 0 || top == "train";
    return namesASet && top != archiveName ? QString() : top;
}

} // namespace

struct SourceListing::FolderEntry {
    std::optional<SourceFile> file;
    Packing packing = Packing::None;
    bool hasUnpackedCopy = false; ///< Reading both would give every document twice.
    std::exception_ptr failure;   ///< Kept, so that the same one is told at any thread count.
};

SourceListing::SourceListing(const QString& path, Probe probeFormats, const Job& job)
    : m_probeFormats(std::move(probeFormats)), m_job(job)
{
    const QFileInfo source(QDir::cleanPath(path));
    if (!source.exists())
        throw Error({path}, tr("There is no such file or folder."));
    if (!source.isDir() && !source.isFile())
        throw Error({path}, tr("This is neither a file nor a folder."), tr("Save the text to a file first."));
    m_notice = noticeNear(source.isDir() ? source.absoluteFilePath() : source.absolutePath());

    const SourceFile file{path, normalised(source.fileName())};
    if (source.isDir()) {
        m_name = QDir(source.absoluteFilePath()).dirName();
        listFolder(source.filePath());
    } else if (isPackedFile(file, file.start())) {
        m_isArchive = true;
        m_name = addMembers(file, {}, 1);
    } else {
        m_name = source.completeBaseName();
        add(file, 0);
    }
    m_name = normalised(m_name);
    sortFiles();
}

void SourceListing::listFolder(const QString& path)
{
    QStringList paths;
    for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         files.hasNext();) {
        if (paths.size() % 1024 == 0)
            m_job.report(tr("Finding files"));
        paths.append(files.next());
        if (paths.size() > maxSourceFiles)
            throw Error(
                {path},
                tr("The folder holds more than the limit of %1 files.").arg(formatCount(maxSourceFiles)));
    }

    std::vector<FolderEntry> entries(paths.size());
    const QString prefix = path.endsWith('/') ? path : path + '/';
    // A source that needs more will be refused, and should not have taken all memory first.
    std::atomic<qint64> room = availableMemory() / 4;
    m_job.forEachRange(sizeOf(paths), 32, [&](int begin, int end) {
        m_job.report(tr("Recognising files"), begin, sizeOf(paths));
        for (int index = begin; index < end; ++index) {
            const QString& own = paths.at(index);
            const QString relative =
                own.startsWith(prefix)
                    ? own.sliced(prefix.size())
                    : QDir(QDir(path).absolutePath()).relativeFilePath(QFileInfo(own).absoluteFilePath());
            const QString unpacked = withoutArchiveEnding(own);
            FolderEntry& entry = entries[index];
            entry.hasUnpackedCopy = unpacked != own && QFileInfo::exists(unpacked);
            if (!entry.hasUnpackedCopy && !isAboutTheCorpus(relative))
                entry.file = SourceFile{own, normalised(relative)};
        }
        probeEntries(std::span(entries).subspan(begin, end - begin), room);
    });
    m_files.reserve(entries.size());
    for (int index = 0; index < sizeOf(entries); ++index) {
        m_job.throwIfCancelled();
        FolderEntry& entry = entries[index];
        if (entry.failure)
            std::rethrow_exception(entry.failure);
        if (entry.hasUnpackedCopy)
            m_warnings.push_back({{paths[index]}, tr("Not read: it lies beside its unpacked copy.")});
        if (entry.file)
            addProbed(std::move(*entry.file), entry.packing, 0);
    }
}

void SourceListing::probeEntries(std::span<FolderEntry> entries, std::atomic<qint64>& room) const
{
    std::vector<std::tuple<FolderEntry*, SourceFile*, FileStart>> asked;
    for (FolderEntry& entry : entries) {
        if (entry.file)
            asked.emplace_back(&entry, &*entry.file, FileStart(entry.file->path));
    }
    for (auto& [entry, file, start] : asked) {
        m_job.throwIfCancelled();
        try {
            const QByteArray bytes = start.read();
            if (bytes.size() < FileStart::longest) {
                file->knownSize = bytes.size();
                const qint64 left = room -= bytes.size();
                if (left >= 0)
                    file->keptBytes = bytes;
            }
            entry->packing = probe(*file, bytes.left(textHeadBytes));
        } catch (const Error&) {
            entry->failure = std::current_exception();
        }
    }
}

SourceListing::Packing SourceListing::probe(SourceFile& file, const QByteArray& start) const
{
    static const QRegularExpression compressedFile(R"((?i)(?<!\.tar)\.(gz|bz2|xz|zst)$)");
    file.knownSize = start.size() < textHeadBytes ? start.size() : file.size();
    const bool isPacked = isPackedFile(file, start);
    if (isPacked && compressedFile.match(file.path).hasMatch())
        return Packing::Compressed;
    m_probeFormats(file, start);
    return isPacked ? Packing::Archive : Packing::None;
}

void SourceListing::add(SourceFile file, int depth)
{
    const Packing packing = probe(file, file.start());
    addProbed(std::move(file), packing, depth);
}

void SourceListing::addProbed(SourceFile file, Packing packing, int depth)
{
    if (packing == Packing::Compressed) {
        addMembers(file, file.relativePath.section('/', 0, -2), depth + 1);
        return;
    }
    if (packing == Packing::Archive)
        m_innerArchives[file.path] = depth;
    m_files.push_back(std::move(file));
}

QString SourceListing::addMembers(const SourceFile& archive, const QString& folder, int depth)
{
    if (depth > maxNestedArchives)
        throw Error({archive.path},
                    tr("Archives are nested deeper than the limit of %1.").arg(maxNestedArchives),
                    tr("Unpack the outer ones."));
    const ArchiveContents contents = readArchive(archive, m_budget, m_job);
    std::ranges::copy(contents.warnings, std::back_inserter(m_warnings));
    const QString name = withoutArchiveEnding(archive.relativePath.section('/', -1));
    const QString top = wrappingFolder(contents, name);
    for (const auto& [member, bytes] : contents.files.asKeyValueRange()) {
        m_job.throwIfCancelled();
        const QString within = top.isEmpty() ? member : member.section('/', 1);
        SourceFile file{
            archive.path + '/' + member, folder.isEmpty() ? within : folder + '/' + within, {}, bytes};
        if (within == noticeFileName)
            m_notice = file.text("UTF-8").simplified();
        else if (!isAboutTheCorpus(member))
            add(std::move(file), depth);
    }
    return !top.isEmpty() ? top : contents.isLoneFile ? QFileInfo(name).completeBaseName() : name;
}

bool SourceListing::openInnerArchives()
{
    if (m_innerArchives.isEmpty())
        return false;
    const QHash<QString, int> depths = std::exchange(m_innerArchives, {});
    std::vector<SourceFile> files = std::exchange(m_files, {});
    for (SourceFile& file : files) {
        if (depths.contains(file.path))
            addMembers(file, files.size() == 1 ? QString() : withoutArchiveEnding(file.relativePath),
                       depths[file.path] + 1);
        else
            m_files.push_back(std::move(file));
    }
    sortFiles();
    return true;
}

void SourceListing::sortFiles()
{
    m_job.report(tr("Sorting files"), 0, 2);
    // Paths that the natural order takes for equal must not keep the order of the disk.
    std::vector<int> plain = indices(sizeOf(m_files));
    sortInParts(plain, m_job, [&](int a, int b) { return m_files[a].relativePath < m_files[b].relativePath; });
    m_job.report(tr("Sorting files"), 1, 2);
    QStringList paths;
    for (const int index : plain)
        paths.append(m_files[index].relativePath);
    std::vector<SourceFile> sorted;
    sorted.reserve(m_files.size());
    for (const int position : naturalOrder(paths, m_job)) {
        m_job.throwIfCancelled();
        sorted.push_back(std::move(m_files[plain[position]]));
    }
    m_files = std::move(sorted);
}

} // namespace ductus
