#include "core/study/study.h"

#include "core/corpus/grouping.h"
#include "core/corpus/revised_corpus.h"
#include "core/formats/readers/read_corpus.h"
#include "core/study/checksums.h"
#include "core/study/schema.h"
#include "core/study/stored_annotations.h"
#include "core/study/stored_corpus.h"
#include "core/study/stored_index.h"
#include "core/study/stored_layers.h"
#include "core/study/stored_published.h"
#include "core/study/stored_revisions.h"
#include "core/study/stored_runs.h"
#include "core/study/study_creation.h"
#include "core/study/study_writing.h"

#include <QDir>

namespace ductus {
namespace {

/// Format 1 kept no groups. Comparing the texts of a very large corpus would take a minute at each opening.
void findGroupsOfFormat1(Corpus& corpus, const Job& job)
{
    constexpr qint64 maxComparedTokens = 20'000'000;
    findGroups(corpus, {},
               std::accumulate(corpus.tokenCounts.begin(), corpus.tokenCounts.end(), qint64(0)) <=
                   maxComparedTokens,
               job);
}

/// `written` is the corpus that was just saved there, whose index and findings still hold.
Study openStudy(const QString& path, const Job& job, const Corpus* written = nullptr)
{
    Study study{.path = path, .source = path};
    try {
        study.file = std::make_shared<StudyFile>(path);
        Runs runs;
        bool isOfFormat1 = false;
        study.file->read([&](const Database& database) {
            if (written == nullptr) {
                database.requireSoundPages();
                verifyTables(database, study_tables::all);
            }
            Corpus original = loadCorpus(study.file, database, job);
            original.layers = loadLayers(study.file, database);
            isOfFormat1 = formatOf(database) == 1;
            if (written != nullptr && written->hash == original.hash) {
                original.index = written->index;
                original.findings = written->findings;
            }
            study.corpus = std::make_shared<const Corpus>(std::move(original));
            if (EditLog log = loadEdits(database); !log.empty())
                study.corpus = std::make_shared<const Corpus>(revisedCorpus(study.corpus, std::move(log), job));
            for (const LayerPtr& layer : study.corpus->layers)
                requireIntact(layer->documents.back() < study.corpus->size());
            runs = loadRuns(study.file, database, *study.corpus);
            study.annotations = loadAnnotations(database, study.corpus->size());
            study.published = loadPublished(database);
        });
        if (isOfFormat1) {
            Corpus grouped = *study.corpus;
            findGroupsOfFormat1(grouped, job);
            study.corpus = std::make_shared<const Corpus>(std::move(grouped));
        }
        return withRuns(std::move(study), runs);
    } catch (const Error& error) {
        throw Error({path}, error.cause(), error.remedy());
    }
}

/// Its runs are fitted to `revised` afresh.
Study inRevision(Study study, CorpusPtr revised)
{
    const Runs made = runsAsMade(study);
    study.corpus = std::move(revised);
    study.runsAsMade.clear();
    return withRuns(std::move(study), made);
}

/// For as long as it is open; an empty `language` leaves its own.
Study inLanguage(Study study, const QString& language)
{
    if (!language.isEmpty() && language != study.corpus->language) {
        Corpus corpus = *study.corpus;
        corpus.language = language;
        study.corpus = std::make_shared<const Corpus>(std::move(corpus));
    }
    return study;
}

bool isFree(const QString& path)
{
    const QFileInfo file(path);
    return !file.exists() || (file.isFile() && file.size() == 0);
}

/// The caller holds the CreationLock.
Study writeStudy(const Study& study, const QString& path, const Job& job)
{
    Corpus original = originalOf(*study.corpus);
    original.language = study.corpus->language;
    createStudyFile(path, [&](const Database& database) {
        createSchema(database);
        writeCorpus(database, original, job);
        writeEdits(database, editLogOf(*study.corpus), 0);
        for (const LayerPtr& layer : study.corpus->layers)
            writeLayer(database, *layer, job);
        writeRuns(database, *study.corpus, runsAsMade(study), job);
        writeAnnotationChanges(database, {}, study.annotations);
        writePublished(database, study.published);
        sealCorpusAndTables(database, original, job);
        stampStudy(database);
    });
    // What `study` has yet to load may lie in the file that was just replaced. It is too late to cancel.
    Study saved = openStudy(path, Job(), &original);
    saved.source = study.source;
    return saved;
}

} // namespace

Study storeRevision(Study study, CorpusPtr revised, const Job& job)
{
    const QStringList known = editHashesOf(*study.corpus);
    writeToStudyFile(study, study_tables::revisions, job, [&](const Database& database) {
        // Two programs must not each give the next place to a document of their own.
        if (storedEditHashes(database) != known)
            throw StudyReplaced(study.path);
        writeEdits(database, editLogOf(*revised), sizeOf(known));
    });
    return inRevision(std::move(study), std::move(revised));
}

bool isStudyFile(const QString& path)
{
    return Database::isDatabase(path);
}

Study openSource(const QString& path, const ReadOptions& options, const Job& job)
{
    job.report(tr("Opening"));
    if (isStudyFile(path)) {
        if (options.roles != Roles() || options.layout != LayoutOptions() || !options.group.isEmpty())
            throw Error({path},
                        tr("A study keeps the text, target, genre, split and groups that it was made with."),
                        tr("To choose others, open the corpus itself."));
        return inLanguage(openStudy(path, job), options.language);
    }
    if (path.endsWith(".ductus", Qt::CaseInsensitive) && QFileInfo(path).isFile())
        throw Error({path}, tr("The study is damaged: it does not begin as a study does."),
                    tr("Restore it from a copy."));
    return {.corpus = readCorpus(path, options, job), .source = path};
}

Study saveStudyAs(const Study& study, const QString& path, const Job& job)
{
    const CreationLock lock(path, job);
    return writeStudy(study, path, job);
}

void storeAnnotations(const Study& study, const Annotations& stored, const Job& job)
{
    if (study.annotations == stored)
        return;
    writeToStudyFile(study, study_tables::annotations, job, [&](const Database& database) {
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
    const StudyFile file(path);
    if (file.corpusHash() != originalOf(corpus).hash)
        throw Error({path}, tr("The study holds another corpus."), tr("Choose a new file."));
    file.read([&](const Database& database) {
        if (corpus.hash != file.corpusHash() && !storedEditHashes(database).contains(corpus.hash))
            throw Error({path}, tr("The study holds this corpus with other edits."), tr("Choose a new file."));
    });
}

Study withWorkOfStudyAt(const QString& path, Study source, const Job& job)
{
    if (source.corpus->revisions || !isStudyFile(path))
        return source;
    const auto file = std::make_shared<StudyFile>(path);
    EditLog log;
    Layers layers;
    if (file->corpusHash() == source.corpus->hash) {
        file->read([&](const Database& database) {
            verifyTables(database, study_tables::revisions + study_tables::layers);
            log = loadEdits(database);
            layers = loadLayers(file, database);
        });
    }
    if (!layers.empty())
        source.corpus = withLayers(*source.corpus, layers);
    if (log.empty())
        return source;
    CorpusPtr revised = std::make_shared<const Corpus>(revisedCorpus(source.corpus, std::move(log), job));
    return inRevision(std::move(source), std::move(revised));
}

Study studyAt(const QString& path, const Study& source, const Job& job)
{
    // Processes that start together must not each create the file.
    const CreationLock lock(path, job);
    requireStudyCanHold(path, *source.corpus);
    return isFree(path) ? writeStudy(source, path, job) : openStudy(path, job);
}

Destination destinationFor(const Study& study, const QString& path, bool isConfirmed)
{
    const auto isSource = [corpus = study.corpus, source = study.source](const QString& other) {
        const QString file = QFileInfo(other).canonicalFilePath();
        const QString root = QFileInfo(source).canonicalFilePath();
        if (file == root || isStudyFile(file))
            return true;
        const QString within = QDir(root).relativeFilePath(file);
        const ReadingLog& log = corpus->reading;
        return !root.isEmpty() &&
               (corpus->column(attribute::file).values.contains(within) || log.labelFiles.contains(within) ||
                std::ranges::find(log.tables, within, &ReadingLog::Table::file) != log.tables.end());
    };
    return {path, isSource, isConfirmed};
}

} // namespace ductus
