#include "core/formats/predictions/submission_files.h"

#include "core/base/sha256.h"
#include "core/base/wording.h"
#include "core/formats/decoders/decoder.h"
#include "core/formats/source/archive.h"
#include "core/text/ordering.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

constexpr int maxSubmissions = 10'000;

bool isBesideSubmissions(const QString& path)
{
    static const QRegularExpression skipped(R"(/((readme|licen[cs]e)(\.\w+)?$|\.[^/]+$|__MACOSX/)|\.ductus$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return path.contains(skipped);
}

/// Stops once there are more than `most`. A folder without files stands for itself.
QStringList submittedPaths(const QStringList& paths, int most, const Job& job)
{
    QStringList all;
    QSet<QString> seen;
    for (const QString& path : paths) {
        QStringList found;
        if (QFileInfo(path).isDir()) {
            QDirIterator files(QDir::cleanPath(path), QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext() && found.size() <= most) {
                job.throwIfCancelled();
                if (const QString file = files.next(); !isBesideSubmissions(file))
                    found.append(file);
            }
            found.sort();
        }
        for (const QString& file : found.isEmpty() ? QStringList{path} : naturallySorted(found)) {
            if (const QString absolute = QFileInfo(file).absoluteFilePath(); !seen.contains(absolute)) {
                seen.insert(absolute);
                all.append(file);
            }
        }
    }
    return all;
}

/// The file, or the files in it if it is an archive.
std::vector<SourceFile> sourcesAt(const QString& path, const Job& job)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error({path}, tr("There is no such file or folder."));
    if (!info.isFile())
        throw Error({path},
                    info.isDir() ? tr("The folder holds no files.") : tr("This is not an ordinary file."));
    const SourceFile file = identifiedFile(path, {}, job);
    if (file.decoder != nullptr || !startsLikeArchive(file.start()))
        return {file};
    ArchiveBudget budget;
    const ArchiveContents contents = readArchive(file, budget, job);
    std::vector<SourceFile> members;
    for (const QString& name : naturallySorted(contents.files.keys())) {
        if (!isBesideSubmissions('/' + name))
            members.push_back({contents.isLoneFile ? path : path + '/' + name, name, {}, contents.files[name]});
    }
    if (members.empty())
        throw Error({path}, tr("The archive holds no files."));
    return members;
}

SubmittedFile unreadableSubmission(const Corpus& corpus, const QString& path, const Error& error)
{
    // The other options are the corpus's.
    const bool mayChoose =
        error.hint().option == ReadingOption::Encoding || error.hint().option >= ReadingOption::Classes;
    return {path, submissionName(corpus, path),
            Error({path, error.place().line}, error.cause(), error.remedy(),
                  mayChoose ? error.hint() : OptionHint())};
}

SubmittedFiles readSubmittedSource(const Corpus& corpus, const TestSetIndex& index, SourceFile source,
                                   const SubmissionOptions& options, const Job& job)
{
    if (source.content)
        identifyFile(source, source.start(), {options.encoding}, job);
    if (source.decoder == nullptr && source.content && startsLikeArchive(source.start()))
        throw Error({source.path}, tr("This is an archive within an archive."), tr("Unpack the outer one."));
    const QString text = decodeAsText(source, {options.encoding}, job);
    const QByteArray digest = sha256Of(text.toUtf8());
    SubmittedFiles parts;
    for (Submission& whole : parseSubmissions(corpus, source.path, text, options)) {
        for (Submission& submission : index.dividedByIds(std::move(whole))) {
            job.throwIfCancelled();
            const Submission::Part& part = submission.part;
            SubmissionName name = submissionName(corpus, source.path);
            if (!part.system.isEmpty())
                std::tie(name.system, name.isGeneric) = std::pair(part.system, false);
            if (!part.tasks.isEmpty())
                std::tie(name.testSet, name.tasks) = std::pair(part.title, part.tasks);
            if (part.seed)
                name.seed = part.seed;
            SubmittedFile& file =
                parts.emplace_back(SubmittedFile{source.path, name, {}, digest + part.title.toUtf8()});
            file.fits = index.fitsOf(submission);
            file.submission = std::move(submission);
        }
    }
    return parts;
}

/// Files called "predictions.csv" in several folders are told apart by those.
void nameAfterFolders(SubmittedFiles& files)
{
    QSet<QString> folders;
    for (const SubmittedFile& file : files) {
        if (file.name.isGeneric)
            folders.insert(file.name.folder);
    }
    for (SubmittedFile& file : files) {
        if (file.name.isGeneric && folders.size() > 1 && !file.name.folder.isEmpty())
            file.name.system = file.name.folder;
    }
}

} // namespace

SubmittedFiles readSubmissions(const Corpus& corpus, const QStringList& paths, const OptionsOfFile& optionsOf,
                               const Job& job)
{
    if (corpus.tasks.empty())
        throw Error(tr("The corpus has no task that predictions could be scored on."));
    const QStringList found = submittedPaths(paths, maxSubmissions, job);
    if (found.size() > maxSubmissions)
        throw Error(tr("There are more than the limit of %1 files.").arg(formatCount(maxSubmissions)),
                    tr("Choose the folder that holds just the predictions."));

    const TestSetIndex index(corpus);
    std::vector<SubmittedFiles> byPath(found.size());
    std::atomic<int> done = 0;
    job.forEach(sizeOf(found), [&](int number) {
        job.report(tr("Reading predictions"), done++, sizeOf(found));
        const auto attempt = [&](const QString& path, const auto& read) {
            try {
                read();
            } catch (const Error& error) {
                byPath[number].push_back(unreadableSubmission(corpus, path, error));
            }
        };
        attempt(found.at(number), [&] {
            for (const SourceFile& source : sourcesAt(found.at(number), job))
                attempt(source.path, [&] {
                    std::ranges::move(readSubmittedSource(corpus, index, source, optionsOf(source.path), job),
                                      std::back_inserter(byPath[number]));
                });
        });
    });
    SubmittedFiles files;
    for (SubmittedFiles& own : byPath)
        std::ranges::move(own, std::back_inserter(files));
    nameAfterFolders(files);
    return files;
}

bool containPredictions(const QStringList& paths, const Job& job)
{
    static const QRegularExpression gold(R"((^|[^a-z])gold(?![a-z])|truth)",
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr int sample = 200;
    const QStringList files = submittedPaths(paths, sample, job);
    const auto predictions = std::ranges::count_if(files, [&](const QString& path) {
        job.throwIfCancelled();
        const QFileInfo file(path);
        // Closing a study that was opened outside SQLite would drop SQLite's locks on it.
        return file.isFile() && file.isReadable() && file.suffix() != "ductus" &&
               !file.fileName().contains(gold) && startsLikeSubmission(identifiedFile(path, {}, job).head);
    });
    return 2 * predictions > files.size();
}

} // namespace ductus
