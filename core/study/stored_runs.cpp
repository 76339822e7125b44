#include "core/study/stored_runs.h"

#include "core/study/stored_curves.h"
#include "core/study/stored_models.h"
#include "core/study/stored_parts.h"
#include "core/study/stored_revisions.h"

#include <QHash>
#include <QSet>

namespace ductus {
namespace {

/// Without its models.
Run runFrom(const Record& record, const Database& database, const Corpus& corpus)
{
    Run run{.system = record.text(1),
            .task = loadTask(database, record.integer(0), corpus),
            .classes = namesFrom(record.bytes(2)),
            .predicted = arrayFrom<int>(record.bytes(3)),
            .scores = arrayFrom<float>(record.bytes(4)),
            .confidences = arrayFrom<float>(record.bytes(9)),
            .isCalibrated = record.integer(10) != 0,
            .recipe = record.text(5),
            .sourceRecipe = record.has(12) ? record.text(12) : QString(),
            .isTransductive = record.has(13) ? record.integer(13) != 0 : isNamedTransductive(record.text(1)),
            .seed = Seed(record.integer(6)),
            .corpusHash = record.text(7),
            .version = record.text(8),
            .isImportedSeed = record.has(15) && record.integer(15) != 0,
            .isHidden = record.has(16) && record.integer(16) != 0,
            .attributions = arrayFrom<Attribution>(record.has(17) ? record.bytes(17) : QByteArray())};
    requireIntact(std::ranges::all_of(run.attributions, [&](const Attribution& span) {
        return span.label >= 0 && span.label < run.classes.size() && span.begin >= 0 && span.begin <= span.end;
    }));
    run.documents = run.task.test();
    const std::vector<double> threshold = arrayFrom<double>(record.bytes(11));
    requireIntact(threshold.size() == 1 && run.predicted.size() == run.documents.size());
    run.threshold = threshold[0];
    requireIntact(run.confidences.empty() || run.confidences.size() == run.documents.size());
    requireIntact(run.task.kind != TaskKind::Verification || run.classes.size() == 2);
    requireIntact(!run.hasScores() || run.scores.size() == run.documents.size() * run.classes.size());

    requireIntact(std::ranges::all_of(
        run.predicted, [&](int label) { return label >= someoneElse && label < run.classes.size(); }));
    return run;
}

/// The rows of the table that hold any of `runs`, by their keys.
QMultiHash<QString, qint64> rowsOfRuns(const Database& database, const Corpus& corpus, const Runs& runs)
{
    QSet<QString> keys;
    for (const RunPtr& run : runs)
        keys.insert(keyOf(*run));
    // Another program may have edited the corpus since, and trained on documents that this one does not have.
    const QStringList hashes = storedEditHashes(database);
    const auto isOfLaterRevision = [&](const QString& hash) {
        return hash != originalOf(corpus).hash && hashes.indexOf(hash) >= sizeOf(editLogOf(corpus));
    };
    QMultiHash<QString, qint64> rows;
    for (const QString& system : systemsOf(runs)) {
        database.run("SELECT * FROM runs WHERE system = ?", {system}, [&](const Record& record) {
            if (isOfLaterRevision(record.text(7)))
                return;
            if (const QString key = keyOf(runFrom(record, database, corpus)); keys.contains(key))
                rows.insert(key, record.integer(0));
        });
    }
    return rows;
}

/// Leaves their models, which runs that are about to be written may share.
void eraseRowsOf(const Database& database, const Corpus& corpus, const Runs& runs)
{
    for (const qint64 row : rowsOfRuns(database, corpus, runs)) {
        for (const char* removal : {"DELETE FROM runs WHERE task = ?", "DELETE FROM run_models WHERE task = ?",
                                    "DELETE FROM folds WHERE task = ?", "DELETE FROM tasks WHERE id = ?"})
            database.run(removal, {row});
    }
}

} // namespace

void writeRuns(const Database& database, const Corpus& corpus, const Runs& runs, const Job& job)
{
    eraseRowsOf(database, corpus, runs);
    for (int index = 0; index < sizeOf(runs); ++index) {
        job.report(tr("Saving runs"), index, sizeOf(runs));
        const Run& run = *runs[index];
        const qint64 task = writeTask(database, run.task, false);
        database.run("INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {task, run.system, storedNames(run.classes), bytesOf(run.predicted), bytesOf(run.scores),
                      run.recipe, qint64(run.seed), run.corpusHash, run.version, bytesOf(run.confidences),
                      run.isCalibrated, copiedBytesOf(std::vector{run.threshold}), run.sourceRecipe,
                      run.isTransductive, revisionWithHash(corpus, run.corpusHash), run.isImportedSeed,
                      run.isHidden, bytesOf(run.attributions)});
        for (int fold = 0; fold < sizeOf(run.models); ++fold) {
            writeScorer(database, run.models[fold], job);
            database.run("INSERT INTO run_models VALUES (?, ?, ?, ?, ?)",
                         {task, fold, run.models[fold].identity(), storedRule(run.models[fold].rule()),
                          run.curves.empty() ? QByteArray() : storedCurves(run.curves[fold])});
        }
    }
    deleteUnusedParts(database);
}

void relabelRuns(const Database& database, const Corpus& corpus, const Runs& before, const Runs& after)
{
    const QMultiHash<QString, qint64> rows = rowsOfRuns(database, corpus, before);
    for (int index = 0; index < sizeOf(before); ++index) {
        const Run& run = *after[index];
        for (const qint64 row : rows.values(keyOf(*before[index])))
            database.run("UPDATE runs SET system = ?, recipe = ?, source_recipe = ?, hidden = ? WHERE task = ?",
                         {run.system, run.recipe, run.sourceRecipe, run.isHidden, row});
    }
}

void eraseRuns(const Database& database, const Corpus& corpus, const Runs& runs)
{
    eraseRowsOf(database, corpus, runs);
    deleteUnusedParts(database);
}

Runs loadRuns(const StudyFilePtr& file, const Database& database, const Corpus& corpus)
{
    Runs runs;
    database.run("SELECT * FROM runs ORDER BY task", {}, [&](const Record& record) {
        Run run = runFrom(record, database, corpus);
        database.run("SELECT * FROM run_models NOT INDEXED WHERE task = ? ORDER BY fold", {record.integer(0)},
                     [&](const Record& model) {
                         requireIntact(run.hasScores() && run.models.size() < run.task.folds.size());
                         run.models.push_back(storedModel(
                             file, model.text(2), model.has(3) ? std::optional(model.bytes(3)) : std::nullopt,
                             run, sizeOf(run.models)));
                         if (model.has(4) && !model.bytes(4).isEmpty())
                             run.curves.push_back(curvesFrom(model.bytes(4), corpus.size()));
                     });
        requireIntact(run.models.empty() || run.models.size() == run.task.folds.size());
        requireIntact(run.curves.empty() || run.curves.size() == run.models.size());
        runs.push_back(std::make_shared<const Run>(std::move(run)));
    });
    return runs;
}

} // namespace ductus
