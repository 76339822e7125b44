#include "core/formats/source.h"

#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/text/decoding.h"
#include "core/text/ordering.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ductus {
namespace {

const QString noticeFileName = "ductus-notice.txt";

bool isAboutTheCorpus(const QString& path)
{
    static const QRegularExpression about(
        R"((^|/)((readme|licen[cs]e|copying|ductus-notice)(\.\w+)?$|__MACOSX/)|\.ductus$)",
        QRegularExpression::CaseInsensitiveOption);
    return about.match(path).hasMatch();
}

std::vector<SourceFile> filesUnder(const QDir& folder, const QString& encoding, const Job& job)
{
    constexpr int mostFiles = 1'000'000;
    QStringList paths;
    QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (files.hasNext()) {
        job.throwIfCancelled();
        if (const QString path = files.next(); !isAboutTheCorpus(path))
            paths.append(path);
        if (paths.size() > mostFiles)
            throw Error({folder.path()},
                        tr("The folder holds more than the limit of %1 files.").arg(formatCount(mostFiles)));
    }
    paths.sort();
    std::vector<SourceFile> found;
    for (const QString& path : naturallySorted(paths)) {
        job.report(tr("Finding files"), sizeOf(found), sizeOf(paths));
        const QString relative =
            QDir(folder.absolutePath()).relativeFilePath(QFileInfo(path).absoluteFilePath());
        found.push_back({path, normalised(relative), readTextHead(path, encoding)});
    }
    return found;
}

/// Gold lies beside a single file, or in a Gold folder next to the file or to the folder that was opened.
std::vector<SourceFile> goldNear(const QFileInfo& source, const Format& format, const QString& encoding)
{
    const QDir home(source.isDir() ? source.absoluteFilePath() : source.absolutePath());
    const auto goldFoldersIn = [](const QString& path) {
        return QDir(path).entryInfoList({"gold"}, QDir::Dirs);
    };
    QFileInfoList folders;
    if (!source.isDir())
        folders << QFileInfo(home.path()) << goldFoldersIn(home.path());
    // Only a folder named as a split has its gold next door; any other neighbour may be another corpus's.
    if (home.dirName().contains("test", Qt::CaseInsensitive))
        folders << goldFoldersIn(QDir::cleanPath(home.path() + "/.."));

    std::vector<SourceFile> gold;
    for (const QFileInfo& folder : folders) {
        for (const QFileInfo& info :
             QDir(folder.filePath()).entryInfoList(QDir::Files | QDir::Readable, QDir::Name)) {
            SourceFile file{info.filePath(), home.relativeFilePath(info.filePath()),
                            readTextHead(info.filePath(), encoding)};
            if (info != source && format.holdsGold(file))
                gold.push_back(std::move(file));
        }
    }
    return gold;
}

bool isEmpty(const SourceFile& file)
{
    return file.head.trimmed().isEmpty() && QFileInfo(file.path).size() < 4096;
}

Error emptyFileError(const SourceFile& file)
{
    return {{file.path, 1}, tr("The file is empty."), tr("Restore or remove it.")};
}

const Format& formatOf(const std::vector<SourceFile>& files, const QFileInfo& source, const QString& encoding)
{
    std::vector<const Format*> found;
    QStringList titles;
    for (const Format& format : formats()) {
        titles.append(format.title);
        if (std::ranges::any_of(files, format.holdsDocuments))
            found.push_back(&format);
    }
    const Place place{source.filePath(), source.isDir() ? 0 : 1};
    if (found.size() > 1) {
        throw Error(place, tr("There are both %1 and %2 documents here.").arg(found[0]->title, found[1]->title),
                    tr("Open the folder of one corpus."));
    }
    if (!found.empty())
        return *found[0];

    if (const auto empty = std::ranges::find_if(files, isEmpty); files.size() == 1 && empty != files.end())
        throw emptyFileError(*empty);
    if (!source.isDir()) {
        if (std::ranges::any_of(formats(), [&](const Format& format) { return format.holdsGold(files[0]); }))
            throw Error(place, tr("The file holds labels but no documents."),
                        tr("Open the test file or the folder instead."));
        readTextFile(files[0].path, encoding); // Bad bytes are the more telling cause.
    }
    throw Error(place, tr("There are no documents here in a known format."),
                tr("Ductus reads %1.").arg(listed(titles)));
}

QString noticeFor(const QFileInfo& source)
{
    const QString home = source.isDir() ? source.absoluteFilePath() : source.absolutePath();
    for (const QString& folder : {home, QDir::cleanPath(home + "/..")}) {
        if (const QString path = QDir(folder).filePath(noticeFileName); QFileInfo::exists(path))
            return readTextFile(path).simplified();
    }
    return {};
}

} // namespace

CorpusPtr readCorpus(const QString& path, const ReadOptions& options, const Job& job)
{
    const QFileInfo source(QDir::cleanPath(path));
    if (!source.exists())
        throw Error({path}, tr("There is no such file or folder."));
    if (!source.isDir() && !source.isFile())
        throw Error({path}, tr("This is neither a file nor a folder."), tr("Save the text to a file first."));
    std::vector<SourceFile> files;
    if (source.isDir())
        files = filesUnder(QDir(source.filePath()), options.encoding, job);
    else
        files.push_back({path, normalised(source.fileName()), readTextHead(path, options.encoding)});
    const Format& format = formatOf(files, source, options.encoding);

    SourceFiles sorted{.goldNearby = goldNear(source, format, options.encoding),
                       .encoding = options.encoding,
                       .mail = options.mail};
    std::vector<Warning> skipped;
    for (const SourceFile& file : files) {
        if (isEmpty(file) && format.name != "mail")
            throw emptyFileError(file);
        if (format.holdsDocuments(file))
            sorted.documents.push_back(file);
        else if (format.holdsGold(file))
            sorted.gold.push_back(file);
        else
            skipped.push_back(
                {{file.path, 1},
                 tr("Not read: the file holds neither %1 documents nor their gold.").arg(format.title)});
    }

    Corpus corpus = format.read(sorted, job);
    corpus.name = source.isDir() ? QDir(source.absoluteFilePath()).dirName() : source.completeBaseName();
    corpus.format = format.name;
    if (!options.language.isEmpty() || corpus.language.isEmpty())
        corpus.language = options.language.isEmpty() ? format.usualLanguage : options.language;
    corpus.notice = (noticeFor(source) + ' ' + corpus.notice).trimmed();
    corpus.warnings.insert(corpus.warnings.end(), skipped.begin(), skipped.end());
    if (format.name != "mail") // Its reader knows which messages can be cross-validated.
        addCrossValidationIfNoTask(corpus);
    return std::make_shared<const Corpus>(std::move(corpus));
}

std::vector<Sample> samples()
{
    return {{"genres", tr("Italian diaries, news and tweets"), ":/samples/genres"},
            {"mailbox", tr("A redacted office mailbox"), ":/samples/mailbox"}};
}

QString samplePath(const QString& name)
{
    const std::vector<Sample> all = samples();
    const auto found = std::ranges::find(all, name, &Sample::name);
    return (found != all.end() ? *found : all.front()).path;
}

} // namespace ductus
