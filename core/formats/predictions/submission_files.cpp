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

/// Stops once there are more than `most`. A folder without files stands for itself.
QStringList submittedPaths(const QStringList& paths, int most, const Job& job)
{
    static const QRegularExpression passedOver(R"(/((readme|licen[cs]e)(\.\w+)?$|__MACOSX/)|\.ductus$)",
                                               QRegularExpression::CaseInsensitiveOption);
    QStringList all;
    QSet<QString> seen;
    for (const QString& path : paths) {
        QStringList found;
        if (QFileInfo(path).isDir()) {
            QDirIterator files(QDir::cleanPath(path), QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext() && found.size() <= most) {
                job.throwIfCancelled();
                if (const QString file = files.next(); !file.contains(passedOver))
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

QString submittedText(const QString& path, const QString& encoding, const Job& job)
{
    const QFileInfo file(path);
    if (!file.exists())
        throw Error({path}, tr("There is no such file or folder."));
    if (!file.isFile())
        throw Error({path},
                    file.isDir() ? tr("The folder holds no files.") : tr("This is not an ordinary file."));
    const SourceFile identified = identifiedFile(path, {encoding}, job);
    if (identified.decoder == nullptr && startsLikeArchive(identified.start()))
        throw Error({path}, tr("This is an archive."), tr("Unpack it."));
    return decodeAsText(identified, {encoding}, job);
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

SubmittedFiles readSubmissions(const Corpus& corpus, const QStringList& paths, const QString& encoding,
                               const Job& job)
{
    if (corpus.tasks.empty())
        throw Error(tr("The corpus has no task that predictions could be scored on."));
    const QStringList found = submittedPaths(paths, maxSubmissions, job);
    if (found.size() > maxSubmissions)
        throw Error(tr("There are more than the limit of %1 files.").arg(formatCount(maxSubmissions)),
                    tr("Choose the folder that holds just the predictions."));

    const TestSetIndex index(corpus);
    SubmittedFiles files(found.size());
    std::atomic<int> done = 0;
    job.forEach(sizeOf(files), [&](int number) {
        job.report(tr("Reading predictions"), done++, sizeOf(files));
        SubmittedFile& file = files[number];
        file.path = found[number];
        file.name = submissionName(corpus, file.path);
        try {
            const QString text = submittedText(file.path, encoding, job);
            file.submission = parseSubmission(corpus, file.path, text);
            file.digest = sha256Of(text.toUtf8());
            file.fits = index.fitsOf(file.submission);
        } catch (const Error& error) {
            // The other options are the corpus's.
            const bool mayChoose = error.hint().option == ReadingOption::Encoding;
            file.error = Error({file.path, error.place().line}, error.cause(), error.remedy(),
                               mayChoose ? error.hint() : OptionHint());
        }
    });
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
