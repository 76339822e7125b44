#include "core/study/stored_runs.h"

#include "core/base/memory.h"

namespace ductus {
namespace {

void storeModel(const Database& database, const ModelHandle& model, const Job& job)
{
    if (database.integer("SELECT EXISTS (SELECT 1 FROM model_parts WHERE model = ?)", {model.identity()}) != 0)
        return;
    // SQLite limits a blob to 1 GB, and small chunks keep a job quick to cancel.
    constexpr qsizetype chunkSize = 8 << 20;
    const NamedBlobs blobs = model.get(job).save();
    for (const auto& [name, bytes] : blobs.asKeyValueRange()) {
        for (qsizetype offset = 0; offset < bytes.size(); offset += chunkSize) {
            job.throwIfCancelled();
            const QByteArray chunk =
                QByteArray::fromRawData(bytes.constData() + offset, std::min(chunkSize, bytes.size() - offset));
            database.run("INSERT INTO model_parts VALUES (?, ?, ?, ?)",
                         {model.identity(), name, offset / chunkSize, chunk});
        }
    }
}

ModelHandle storedModel(const DatabasePtr& database, const QString& identity, const QString& recipe)
{
    return {identity, [=](const Job& job) {
                NamedBlobs blobs;
                database->run("SELECT name, sum(length(bytes)) FROM model_parts WHERE model = ? GROUP BY name",
                              {identity}, [&](const Record& record) {
                                  // It is held twice while it is loaded.
                                  requireMemory(2 * record.integer(1), tr("Loading the model"),
                                                tr("Train with fewer features."));
                                  blobs[record.text(0)].reserve(record.integer(1));
                              });
                database->run("SELECT name, bytes FROM model_parts WHERE model = ? ORDER BY name, chunk",
                              {identity}, [&](const Record& record) {
                                  job.report(tr("Loading the model"));
                                  blobs[record.text(0)].append(record.bytes(1));
                              });
                if (blobs.isEmpty())
                    throw Error(tr("This run's model is no longer in the study."), tr("Open the study again."));
                return Model::load(parseRecipe(recipe, {}), blobs);
            }};
}

Run runFrom(const Record& record, const DatabasePtr& database, const Corpus& corpus)
{
    Run run{.system = record.text(1),
            .task = loadTask(*database, record.integer(0), corpus),
            .classes = namesFrom(record.bytes(2)),
            .predicted = arrayFrom<int>(record.bytes(3)),
            .scores = arrayFrom<float>(record.bytes(4)),
            .confidences = arrayFrom<float>(record.bytes(9)),
            .isCalibrated = record.integer(10) != 0,
            .recipe = record.text(5),
            .seed = Seed(record.integer(6)),
            .corpusHash = record.text(7),
            .version = record.text(8)};
    run.documents = run.task.test();
    database->run(
        "SELECT model FROM run_models WHERE task = ? ORDER BY fold", {record.integer(0)},
        [&](const Record& model) { run.models.push_back(storedModel(database, model.text(0), run.recipe)); });

    const std::vector<double> threshold = arrayFrom<double>(record.bytes(11));
    requireIntact(threshold.size() == 1 && run.predicted.size() == run.documents.size());
    run.threshold = threshold[0];
    requireIntact(run.confidences.empty() || run.confidences.size() == run.documents.size());
    requireIntact(run.task.kind != TaskKind::Verification || run.classes.size() == 2);
    requireIntact(!run.hasScores() || run.scores.size() == run.documents.size() * run.classes.size());
    requireIntact(run.models.empty() || run.models.size() == run.task.folds.size());
    requireIntact(std::ranges::all_of(
        run.predicted, [&](int label) { return label >= someoneElse && label < run.classes.size(); }));
    return run;
}

} // namespace

void writeRuns(const Database& database, const Runs& runs, const Job& job)
{
    for (int index = 0; index < sizeOf(runs); ++index) {
        job.report(tr("Saving runs"), index, sizeOf(runs));
        const Run& run = *runs[index];
        database.run("DELETE FROM runs WHERE system = ? AND task IN (SELECT id FROM tasks WHERE name = ?)",
                     {run.system, run.task.name});
        const qint64 task = writeTask(database, run.task, false);
        database.run("INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {task, run.system, storedNames(run.classes), bytesOf(run.predicted), bytesOf(run.scores),
                      run.recipe, qint64(run.seed), run.corpusHash, run.version, bytesOf(run.confidences),
                      run.isCalibrated, copiedBytesOf(std::vector{run.threshold})});
        for (int fold = 0; fold < sizeOf(run.models); ++fold) {
            storeModel(database, run.models[fold], job);
            database.run("INSERT INTO run_models VALUES (?, ?, ?)", {task, fold, run.models[fold].identity()});
        }
    }
    database.script(R"(
        DELETE FROM tasks WHERE NOT of_corpus AND id NOT IN (SELECT task FROM runs);
        DELETE FROM folds WHERE task NOT IN (SELECT id FROM tasks);
        DELETE FROM run_models WHERE task NOT IN (SELECT task FROM runs);
        DELETE FROM model_parts WHERE model NOT IN (SELECT model FROM run_models);
    )");
}

Runs loadRuns(const DatabasePtr& database, const Corpus& corpus)
{
    Runs runs;
    database->run("SELECT task, system, classes, predicted, scores, recipe, seed, corpus_hash, version, "
                  "confidences, calibrated, threshold FROM runs ORDER BY task",
                  {}, [&](const Record& record) {
                      runs.push_back(std::make_shared<const Run>(runFrom(record, database, corpus)));
                  });
    return runs;
}

} // namespace ductus
