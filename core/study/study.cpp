#include "core/study/study.h"

#include "core/corpus/grouping.h"
#include "core/corpus/revised_corpus.h"
#include "core/experiment/recipe.h"
#include "core/experiment/revised_runs.h"
#include "core/experiment/run_history.h"
#include "core/formats/readers/read_corpus.h"
#include "core/study/checksums.h"
#include "core/study/schema.h"
#include "core/study/stored_annotations.h"
#include "core/study/stored_index.h"
#include "core/study/stored_models.h"
#include "core/study/stored_published.h"
#include "core/study/stored_revisions.h"
#include "core/study/stored_runs.h"
#include "core/study/stored_texts.h"
#include "core/study/study_creation.h"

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
            isOfFormat1 = formatOf(database) == 1;
            if (written != nullptr && written->hash == original.hash) {
                original.index = written->index;
                original.findings = written->findings;
            }
            study.corpus = std::make_shared<const Corpus>(std::move(original));
            if (EditLog log = loadEdits(database); !log.empty())
                study.corpus = std::make_shared<const Corpus>(revisedCorpus(study.corpus, std::move(log), job));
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

void sealCorpusAndTables(const Database& database, const Corpus& corpus, const Job& job)
{
    sealTexts(database, corpus.size(), job);
    sealWordIndex(database, job);
    sealTables(database, study_tables::all);
}

Runs asMade(const Study& study, Runs runs)
{
    for (RunPtr& run : runs) {
        if (const auto made = study.runsAsMade.find(run); made != study.runsAsMade.end())
            run = made->second;
    }
    return runs;
}

/// Its runs are fitted to `revised` afresh.
Study inRevision(Study study, CorpusPtr revised)
{
    const Runs made = runsAsMade(study);
    study.corpus = std::move(revised);
    study.runsAsMade.clear();
    return withRuns(std::move(study), made);
}

QStringList editHashesOf(const Corpus& corpus)
{
    QStringList hashes;
    for (const CorpusEdit& edit : editLogOf(corpus))
        hashes.append(edit.hash);
    return hashes;
}

/// In one transaction, if the study has a file. That migrates one of format 1.
void writeToStudyFile(const Study& study, const QStringList& tables, const Job& job,
                      const StudyFile::Use& change)
{
    if (study.path.isEmpty())
        return;
    const StudyFilePtr file =
        study.file && study.file->path() == study.path ? study.file : std::make_shared<StudyFile>(study.path);
    const Corpus& original = originalOf(*study.corpus);
    if (file->corpusHash() != original.hash)
        throw StudyReplaced(study.path);
    const auto upgrade = [&](const Database& database) {
        upgradeSchema(database);
        writeCorpusDetails(database, original);
        sealScorers(database, job);
        sealCorpusAndTables(database, original, job);
    };
    file->write(tables, upgrade, change);
}

/// `change` may alter what relabelRuns() stores.
Study withRunsRelabelled(Study study, const QString& system, const Job& job,
                         const std::function<void(Run&)>& change)
{
    const Runs before = asMade(study, runsOfSystem(study, system));
    Runs after;
    Runs all = runsAsMade(study);
    for (const RunPtr& run : before) {
        Run changed = *run;
        change(changed);
        std::ranges::replace(all, run, after.emplace_back(std::make_shared<const Run>(std::move(changed))));
    }
    writeToStudyFile(study, study_tables::runs, job,
                     [&](const Database& database) { relabelRuns(database, *study.corpus, before, after); });
    return withRuns(std::move(study), all);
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

QString withoutTransductiveMark(QString name)
{
    return name.remove(transductiveMark.trimmed()).simplified();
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

Runs allRunsOf(const Study& study)
{
    Runs all = study.olderRuns;
    all.insert(all.end(), study.runs.begin(), study.runs.end());
    return all;
}

Runs runsAsMade(const Study& study)
{
    // A current run that has no place in this revision lies among the older ones, after those that it followed.
    return asMade(study, allRunsOf(study));
}

Study withRuns(Study study, const Runs& made)
{
    // Fitting a run again would make its explanations be computed again.
    std::map<RunPtr, RunPtr> fittedAlready;
    for (const auto& [fitted, original] : std::exchange(study.runsAsMade, {}))
        fittedAlready[original] = fitted;
    const auto fit = [&](const RunPtr& run) {
        RunPtr fitted = fittedAlready.contains(run) ? fittedAlready[run] : fittedToRevision(*study.corpus, run);
        if (fitted != run)
            study.runsAsMade[fitted] = run;
        return fitted;
    };
    const RunHistory history(made);
    study.runs.clear();
    study.olderRuns.clear();
    std::ranges::transform(history.older, std::back_inserter(study.olderRuns), fit);
    for (const RunPtr& run : history.current) {
        const RunPtr fitted = fit(run);
        (hasPlaceIn(*study.corpus, *fitted) ? study.runs : study.olderRuns).push_back(fitted);
    }
    return study;
}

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

Study storeRuns(Study study, const Runs& given, const Job& job, std::vector<Warning>& warnings)
{
    Runs runs = asMade(study, given);
    for (RunPtr& run : runs) {
        if (!run->isHidden)
            continue;
        Run shown = *run;
        shown.isHidden = false;
        run = std::make_shared<const Run>(std::move(shown));
    }
    writeToStudyFile(study, study_tables::runs, job,
                     [&](const Database& database) { writeRuns(database, *study.corpus, runs, job); });
    const Runs before = study.runs;
    Runs all = runsAsMade(study);
    all.insert(all.end(), runs.begin(), runs.end());
    study = withRuns(std::move(study), all);
    QMap<QString, QStringList> superseded;
    for (const RunPtr& run : earlierVersions(study.runs, study.olderRuns)) {
        if (std::ranges::find(before, run) != before.end() && !isOfAnotherRevision(*study.corpus, *run))
            superseded[run->system].append(run->task.name);
    }
    for (const auto& [system, tasks] : superseded.asKeyValueRange())
        warnings.push_back(
            {{study.path},
             tr("The runs that %1 had on %2 were made differently, and stay in the study as earlier versions.")
                 .arg(inQuotes(system), listed(tasks))});
    return study;
}

Study deleteRuns(Study study, const Runs& runs, const Job& job)
{
    const Runs made = asMade(study, runs);
    writeToStudyFile(study, study_tables::runs, job,
                     [&](const Database& database) { eraseRuns(database, *study.corpus, made); });
    Runs rest = runsAsMade(study);
    for (const RunPtr& run : made)
        std::erase(rest, run);
    return withRuns(std::move(study), rest);
}

Runs runsOfSystem(const Study& study, const QString& system)
{
    Runs runs = allRunsOf(study);
    const QStringList systems = systemsOf(runs);
    if (!systems.contains(system))
        throw Error({study.path}, tr("The study has no system %1.").arg(inQuotes(system)),
                    suggest(system, systems));
    std::erase_if(runs, [&](const RunPtr& run) { return run->system != system; });
    return runs;
}

QString systemAfterRenaming(const Study& study, const QString& system, const QString& name)
{
    return withoutTransductiveMark(name) +
           (runsOfSystem(study, system)[0]->isTransductive ? transductiveMark : QString());
}

Study renameSystem(Study study, const QString& system, const QString& name, const Job& job)
{
    const QString plain = withoutTransductiveMark(name);
    const auto fullName = [&](const Run& run) { return run.isTransductive ? plain + transductiveMark : plain; };
    const QStringList systems = systemsOf(allRunsOf(study));
    for (const RunPtr& run : runsOfSystem(study, system)) {
        if (plain.isEmpty())
            throw Error(tr("The system needs a name."));
        if (fullName(*run) != system &&
            (systems.contains(fullName(*run)) || builtInRecipeNames().contains(plain)))
            throw Error(tr("%1 is the name of another system or of a built-in recipe.").arg(inQuotes(plain)),
                        tr("Give it another name."));
    }
    // The recipe follows, so that training it again adds to this system.
    return withRunsRelabelled(std::move(study), system, job, [&](Run& run) {
        run.system = fullName(run);
        run.recipe = withRecipeName(run.recipe, plain);
        run.sourceRecipe = withRecipeName(run.sourceRecipe, plain);
    });
}

Study setSystemHidden(Study study, const QString& system, bool isHidden, const Job& job)
{
    return withRunsRelabelled(std::move(study), system, job, [&](Run& run) { run.isHidden = isHidden; });
}

RunPtr runWithKey(const Study& study, const QString& key)
{
    Runs found = allRunsOf(study);
    std::erase_if(found, [&](const RunPtr& run) { return !keyOf(*run).startsWith(key); });
    if (found.size() != 1)
        throw Error({study.path}, found.empty()
                                      ? tr("No run has the key %1.").arg(inQuotes(key))
                                      : tr("Several runs have keys that begin with %1.").arg(inQuotes(key)));
    return found[0];
}

Study storePublished(Study study, const PublishedScores& scores, const Job& job, std::vector<Warning>& warnings)
{
    writeToStudyFile(study, study_tables::published, job,
                     [&](const Database& database) { writePublished(database, scores); });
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

Study deletePublished(Study study, const QString& source, const Job& job)
{
    if (const QStringList sources = sourcesOf(study.published); !sources.contains(source))
        throw Error({study.path}, tr("No scores are quoted from %1.").arg(inQuotes(source)),
                    suggest(source, sources));
    writeToStudyFile(study, study_tables::published, job, [&](const Database& database) {
        database.run("DELETE FROM quoted WHERE file = ?", {source});
    });
    std::erase_if(study.published, [&](const PublishedScore& score) { return score.place.file == source; });
    return study;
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

Study withEditsOfStudyAt(const QString& path, Study source, const Job& job)
{
    if (source.corpus->revisions || !isStudyFile(path))
        return source;
    const StudyFile file(path);
    EditLog log;
    if (file.corpusHash() == source.corpus->hash) {
        file.read([&](const Database& database) {
            verifyTables(database, study_tables::revisions);
            log = loadEdits(database);
        });
    }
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
