#include "core/formats/source_listing.h"

#include "core/base/files.h"
#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/corpus/size_limits.h"
#include "core/text/decoding.h"
#include "core/text/ordering.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ductus {
namespace {

const QString noticeFileName = "ductus-notice.txt";
constexpr int mostNestedArchives = 4;

bool isHiddenInSource(const QString& path)
{
    static const QRegularExpression hidden(R"((?i)(^|/)(\.|__MACOSX/|(thumbs\.db|desktop\.ini)$))");
    return hidden.match(path).hasMatch();
}

bool isAboutTheCorpus(const QString& path)
{
    static const QRegularExpression about(
        R"((?i)(^|/)(readme|licen[cs]e|copying|ductus-notice)(\.\w+)?$|\.ductus$)");
    return about.match(path).hasMatch() || isHiddenInSource(path);
}

QByteArray startOfSourceFile(const SourceFile& file)
{
    return file.content ? file.content->left(textHeadBytes) : readBytes(file.path, textHeadBytes);
}

bool isPackedFile(const SourceFile& file, const QByteArray& start)
{
    static const QRegularExpression officeFile(R"((?i)\.(xlsx|docx|pptx|od[stp]|epub)$)");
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

SourceListing::SourceListing(const QString& path, QString encoding, const Job& job)
    : m_encoding(std::move(encoding)), m_job(job)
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
    } else if (isPackedFile(file, startOfSourceFile(file))) {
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
        m_job.throwIfCancelled();
        paths.append(files.next());
        if (paths.size() > mostSourceFiles)
            throw Error(
                {path},
                tr("The folder holds more than the limit of %1 files.").arg(formatCount(mostSourceFiles)));
    }
    const QDir folder(QDir(path).absolutePath());
    for (int index = 0; index < paths.size(); ++index) {
        m_job.throwIfCancelled();
        m_job.report(tr("Finding files"), index, sizeOf(paths));
        const QString relative = folder.relativeFilePath(QFileInfo(paths[index]).absoluteFilePath());
        // A compressed copy beside its original would give every document twice.
        const QString unpacked = withoutArchiveEnding(paths[index]);
        if (unpacked != paths[index] && QFileInfo::exists(unpacked))
            m_warnings.push_back({{paths[index]}, tr("Not read: it lies beside its unpacked copy.")});
        else if (!isAboutTheCorpus(relative))
            add({paths[index], normalised(relative)}, 0);
    }
}

void SourceListing::add(SourceFile file, int depth)
{
    static const QRegularExpression compressedFile(R"((?i)(?<!\.tar)\.(gz|bz2|xz|zst)$)");
    const QByteArray start = startOfSourceFile(file);
    if (isPackedFile(file, start)) {
        if (compressedFile.match(file.path).hasMatch()) {
            addMembers(file, file.relativePath.section('/', 0, -2), depth + 1);
            return;
        }
        m_innerArchives[file.path] = depth;
    }
    file.head = decodedHead(start, m_encoding);
    m_files.push_back(std::move(file));
}

QString SourceListing::addMembers(const SourceFile& archive, const QString& folder, int depth)
{
    if (depth > mostNestedArchives)
        throw Error({archive.path},
                    tr("Archives are nested deeper than the limit of %1.").arg(mostNestedArchives),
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
    std::ranges::sort(m_files, {}, &SourceFile::relativePath);
    QStringList paths;
    for (const SourceFile& file : m_files)
        paths.append(file.relativePath);
    std::vector<SourceFile> sorted;
    for (const int index : naturalOrder(paths))
        sorted.push_back(std::move(m_files[index]));
    m_files = std::move(sorted);
}

} // namespace ductus
