#include "core/study/study.h"

#include "core/base/files.h"
#include "core/formats/readers/read_corpus.h"
#include "core/study/schema.h"
#include "core/study/stored_annotations.h"
#include "core/study/stored_published.h"
#include "core/study/stored_runs.h"

#include <QDir>
#include <QLockFile>
#include <QScopeGuard>

#include <filesystem>

namespace ductus {
namespace {

/// `written` is the corpus that was just saved there, whose index and findings still hold.
Study openStudy(const QString& path, const Job& job, const Corpus* written = nullptr)
{
    const auto database = std::make_shared<const Database>(path, path);
    Study study{.path = path};
    try {
        database->read([&] {
            requireKnownSchema(*database, path);
            if (written == nullptr)
                database->requireSoundPages();
            Corpus corpus = loadCorpus(database, job);
            if (written != nullptr && written->hash == corpus.hash) {
                corpus.index = written->index;
                corpus.findings = written->findings;
            }
            study.corpus = std::make_shared<const Corpus>(std::move(corpus));
            study.runs = loadRuns(database, *study.corpus);
            study.annotations = loadAnnotations(*database, study.corpus->size());
            study.published = loadPublished(*database);
        });
    } catch (const Error& error) {
        throw Error({path}, error.cause(), error.remedy());
    }
    return study;
}

void requireStudyOf(const Database& database, const QString& path, const Corpus& corpus)
{
    requireKnownSchema(database, path);
    if (database.integer("SELECT hash = ? FROM corpus", {corpus.hash}) == 0)
        throw Error({path}, tr("The study holds another corpus."), tr("Choose a new file."));
}

/// In one transaction, if the study has a file.
void writeToStudyFile(const Study& study, const std::function<void(const Database&)>& change)
{
    if (study.path.isEmpty())
        return;
    const Database database(study.path, study.path);
    database.write([&] {
        requireStudyOf(database, study.path, *study.corpus);
        change(database);
    });
}

bool isFree(const QString& path)
{
    const QFileInfo file(path);
    return !file.exists() || (file.isFile() && file.size() == 0);
}

/// Held while a study's file is created or replaced, so that processes take turns.
class CreationLock {
public:
    CreationLock(const QString& path, const Job& job) : m_file(path + ".lock")
    {
        // For a lock whose owner died before signing it. The system keeps a living owner's from being taken.
        m_file.setStaleLockTime(1000);
        while (!m_file.tryLock(100)) {
            if (m_file.error() != QLockFile::LockFailedError)
                throw Error({path},
                            tr("The study cannot be written: its folder is missing, read-only or full."));
            job.throwIfCancelled();
        }
    }

private:
    QLockFile m_file;
};

void removeWithJournal(const QString& path)
{
    QFile::remove(path);
    QFile::remove(path + "-journal");
}

/// Puts the study `from` in the place of whatever is at `path`, in one step.
void replaceStudyFile(const QString& from, const QString& path)
{
    // Taking the old study's lock waits for its writer, and undoes a write that was killed half way.
    std::optional<Database> old;
    if (isStudyFile(path))
        old.emplace(path, path).lockOutWriters();
    // SQLite would play a journal that is left over into the new file.
    QFile::remove(path + "-journal");
#ifdef Q_OS_WIN
    old.reset(); // An open file cannot be replaced there.
#endif
    // Unlike QFile::rename, this replaces the old file.
    std::error_code failure;
    std::filesystem::rename(QFile(from).filesystemFileName(), QFile(path).filesystemFileName(), failure);
    if (failure)
        throw Error({path},
                    tr("The study cannot be written: %1.").arg(QString::fromStdString(failure.message())));
}

/// The caller holds the CreationLock.
Study writeStudy(const Study& study, const QString& path, const Job& job)
{
    const QString draft = path + ".part";
    removeWithJournal(draft); // Left by a save that was killed.
    QFile draftFile(draft);
    if (!draftFile.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw Error({path}, tr("The study cannot be written: %1.").arg(draftFile.errorString()));
    draftFile.close();
    const auto removeDraft = qScopeGuard([&] { removeWithJournal(draft); });
    {
        const Database database(draft, path);
        database.write([&] {
            createSchema(database);
            writeCorpus(database, *study.corpus, job);
            writeRuns(database, study.runs, job);
            writeAnnotationChanges(database, {}, study.annotations);
            writePublished(database, study.published);
        });
    }
    replaceStudyFile(draft, path);
    // What `study` has yet to load may lie in the file that was just replaced. It is too late to cancel.
    return openStudy(path, Job(), study.corpus.get());
}

} // namespace

bool isStudyFile(const QString& path)
{
    const QByteArray signature("SQLite format 3\0", 16);
    return QFileInfo(path).isFile() && readBytes(path, signature.size()) == signature;
}

Study openSource(const QString& path, const ReadOptions& options, const Job& job)
{
    job.report(tr("Opening"));
    if (isStudyFile(path) && options.roles != Roles())
        throw Error({path}, tr("A study keeps the text, target, genre and split that it was made with."),
                    tr("To choose others, open the corpus itself."));
    if (isStudyFile(path))
        return openStudy(path, job);
    if (path.endsWith(".ductus", Qt::CaseInsensitive) && QFileInfo(path).isFile())
        throw Error({path}, tr("The study is damaged: it does not begin as a study does."),
                    tr("Restore it from a copy."));
    return {readCorpus(path, options, job)};
}

Study saveStudyAs(const Study& study, const QString& path, const Job& job)
{
    const CreationLock lock(path, job);
    return writeStudy(study, path, job);
}

Study storeRuns(Study study, const Runs& runs, const Job& job, std::vector<Warning>& warnings)
{
    if (!study.path.isEmpty()) {
        const Database database(study.path, study.path);
        database.write([&] {
            requireStudyOf(database, study.path, *study.corpus);
            writeRuns(database, runs, job);
        });
    }
    QMap<QString, QStringList> replaced;
    for (const RunPtr& run : runs) {
        if (const RunPtr earlier = findRun(study.runs, run->system, run->task.name)) {
            // The import has asked before it replaces a run.
            if (!run->recipe.isEmpty() && (earlier->seed != run->seed || earlier->recipe != run->recipe))
                replaced[run->system].append(run->task.name);
            std::erase(study.runs, earlier);
        }
        study.runs.push_back(run);
    }
    for (const auto& [system, tasks] : replaced.asKeyValueRange()) {
        warnings.push_back({{study.path},
                            tr("The earlier runs of %1 on %2 had another seed or recipe and were replaced. To "
                               "keep both, give each recipe its own name.")
                                .arg(inQuotes(system), listed(tasks))});
    }
    return study;
}

Study storePublished(Study study, const PublishedScores& scores, std::vector<Warning>& warnings)
{
    writeToStudyFile(study, [&](const Database& database) { writePublished(database, scores); });
    PublishedScores replaced;
    for (const PublishedScore& score : scores) {
        const auto earlier = std::ranges::find_if(study.published, [&](const PublishedScore& other) {
            return other.system == score.system && other.task == score.task;
        });
        if (earlier != study.published.end()) {
            if (earlier->place.file != score.place.file)
                replaced.push_back(*earlier);
            study.published.erase(earlier);
        }
        study.published.push_back(score);
    }
    if (!replaced.empty()) {
        warnings.push_back(
            {{scores[0].place.file},
             tr("These scores replace %1 of the same system and task from %2.")
                 .arg(counted(sizeOf(replaced), "%n row", "%n rows"), listed(sourcesOf(replaced)))});
    }
    return study;
}

Study deletePublished(Study study, const QString& source)
{
    if (const QStringList sources = sourcesOf(study.published); !sources.contains(source))
        throw Error({study.path}, tr("No scores are quoted from %1.").arg(inQuotes(source)),
                    suggest(source, sources));
    writeToStudyFile(
        study, [&](const Database& database) { database.run("DELETE FROM quoted WHERE file = ?", {source}); });
    std::erase_if(study.published, [&](const PublishedScore& score) { return score.place.file == source; });
    return study;
}

void storeAnnotations(const Study& study, const Annotations& stored)
{
    const Database database(study.path, study.path);
    database.write([&] {
        requireStudyOf(database, study.path, *study.corpus);
        writeAnnotationChanges(database, stored, study.annotations);
    });
}

void requireStudyCanHold(const QString& path, const Corpus& corpus)
{
    if (!QFileInfo(path).dir().exists())
        throw Error({path}, tr("The study's folder does not exist."));
    if (isFree(path))
        return;
    if (!isStudyFile(path))
        throw Error({path}, tr("This exists and is not a study."), tr("Choose a new file."));
    requireStudyOf(Database(path, path), path, corpus);
}

Study studyAt(const QString& path, const Study& source, const Job& job)
{
    // Processes that start together must not each create the file.
    const CreationLock lock(path, job);
    requireStudyCanHold(path, *source.corpus);
    return isFree(path) ? writeStudy(source, path, job) : openStudy(path, job);
}

} // namespace ductus
