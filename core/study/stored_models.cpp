#include "core/study/stored_models.h"

#include "core/base/memory.h"
#include "core/base/sha256.h"
#include "core/metrics/thresholds.h"
#include "core/study/checksums.h"

#include <boost/math/tools/roots.hpp>

namespace ductus {
namespace {

/// Empty blobs are not stored, so they do not count.
QByteArray digestOfBlobs(const NamedBlobs& blobs, const Job& job)
{
    constexpr qsizetype step = 8 << 20;
    Sha256 hash;
    for (const auto& [name, bytes] : blobs.asKeyValueRange()) {
        if (!bytes.isEmpty())
            hash.add(QString(name + ':' + QString::number(bytes.size()) + ':').toUtf8());
        for (qsizetype offset = 0; offset < bytes.size(); offset += step) {
            job.throwIfCancelled();
            hash.add(QByteArrayView(bytes).sliced(offset, std::min(step, bytes.size() - offset)));
        }
    }
    return hash.result();
}

NamedBlobs blobsOfScorer(const Database& database, const QString& identity, const Job& job)
{
    NamedBlobs blobs;
    database.run("SELECT name, sum(length(bytes)) FROM model_parts WHERE model = ? GROUP BY name", {identity},
                 [&](const Record& record) {
                     // It is held twice while it is loaded.
                     requireMemory(2 * record.integer(1), tr("Loading the model"),
                                   tr("Train with fewer features."));
                     blobs[record.text(0)].reserve(record.integer(1));
                 });
    database.run("SELECT name, bytes FROM model_parts WHERE model = ? ORDER BY name, chunk", {identity},
                 [&](const Record& record) {
                     job.report(tr("Loading the model"));
                     blobs[record.text(0)].append(record.view(1));
                 });
    return blobs;
}

/// The temperature and the threshold; then, except in older studies, the slope and intercept of the margin's
/// curve, the numbers of held-out documents and of correct ones, and the share of each view.
DecisionRule ruleFrom(const std::vector<double>& numbers, TaskKind kind)
{
    constexpr int beforeShares = 6;
    requireIntact(numbers.size() == 2 || sizeOf(numbers) >= beforeShares);
    DecisionRule rule{kind, numbers[0], numbers[1]};
    if (numbers.size() == 2)
        return rule;
    if (isDefined(numbers[2]))
        rule.marginCurve = LogisticCurve{numbers[2], numbers[3]};
    requireIntact(numbers[5] >= 0 && numbers[5] <= numbers[4] && numbers[4] <= std::numeric_limits<int>::max());
    rule.validation = {int(numbers[4]), int(numbers[5]), {numbers.begin() + beforeShares, numbers.end()}};
    return rule;
}

/// The temperature under which a fold's scores give its confidences.
double temperatureBehind(const Run& run, int fold)
{
    if (!run.isCalibrated || !run.hasScores() || run.confidences.empty())
        return undefined;
    const Selection sample = firstOf(run.task.folds[fold].test, 100);
    // The winning class's probability only falls as the temperature rises.
    const auto excess = [&](double logTemperature) {
        double sum = 0;
        for (const int document : sample) {
            const int position = positionIn(run.documents, document);
            const std::span<const float> scores = run.scoresAt(position);
            const int winner = int(std::ranges::max_element(scores) - scores.begin());
            const bool isOfWinner = run.task.kind != TaskKind::Verification || winner == 0;
            sum += probabilityOf(scores, winner, std::exp(logTemperature)) -
                   (isOfWinner ? run.confidences[position] : 1 - run.confidences[position]);
        }
        return sum;
    };
    constexpr double furthest = 13;
    if (const bool crosses = excess(-furthest) > 0 && excess(furthest) < 0; !crosses)
        return 1; // All scores are level, so any temperature will do.
    const auto isNarrow = [](double low, double high) { return high - low < 1e-8; };
    return std::exp(boost::math::tools::bisect(excess, -furthest, furthest, isNarrow).first);
}

} // namespace

void writeScorer(const Database& database, const ModelHandle& model, const Job& job)
{
    if (database.integer("SELECT EXISTS (SELECT 1 FROM model_parts WHERE model = ?)", {model.identity()}) != 0)
        return;
    // SQLite limits a blob to 1 GB, and small chunks keep a job quick to cancel.
    constexpr qsizetype chunkSize = 8 << 20;
    const NamedBlobs blobs = model.scorer(job).save();
    for (const auto& [name, bytes] : blobs.asKeyValueRange()) {
        for (qsizetype offset = 0; offset < bytes.size(); offset += chunkSize) {
            job.throwIfCancelled();
            const QByteArray chunk =
                QByteArray::fromRawData(bytes.constData() + offset, std::min(chunkSize, bytes.size() - offset));
            database.run("INSERT INTO model_parts VALUES (?, ?, ?, ?)",
                         {model.identity(), name, offset / chunkSize, chunk});
        }
    }
    writeChecksum(database, "model/" + model.identity(), digestOfBlobs(blobs, job));
}

void sealScorers(const Database& database, const Job& job)
{
    QStringList identities;
    database.run("SELECT DISTINCT model FROM run_models", {},
                 [&](const Record& record) { identities.append(record.text(0)); });
    for (const QString& identity : identities)
        writeChecksum(database, "model/" + identity,
                      digestOfBlobs(blobsOfScorer(database, identity, job), job));
}

void deleteUnusedScorers(const Database& database)
{
    database.script(R"(
        DELETE FROM model_parts WHERE model NOT IN (SELECT model FROM run_models);
        DELETE FROM checksums WHERE name GLOB 'model/*' AND name NOT IN (SELECT 'model/' || model FROM run_models);
    )");
}

QByteArray storedRule(const DecisionRule& rule)
{
    const LogisticCurve curve = rule.marginCurve.value_or(LogisticCurve{undefined, undefined});
    const auto& [documents, correct, viewShares] = rule.validation;
    std::vector<double> numbers{rule.temperature, rule.threshold,    curve.slope,
                                curve.intercept,  double(documents), double(correct)};
    numbers.insert(numbers.end(), viewShares.begin(), viewShares.end());
    return copiedBytesOf(numbers);
}

ModelHandle storedModel(const StudyFilePtr& file, const QString& identity,
                        const std::optional<QByteArray>& rule, const Run& run, int fold)
{
    const std::vector<double> numbers =
        rule ? arrayFrom<double>(*rule) : std::vector{temperatureBehind(run, fold), run.threshold};
    const auto load = [file, identity, made = Run{.system = run.system, .recipe = run.recipe}](const Job& job) {
        NamedBlobs blobs;
        file->read([&](const Database& database) {
            blobs = blobsOfScorer(database, identity, job);
            if (blobs.isEmpty())
                throw Error(tr("This run's model is no longer in the study."), tr("Open the study again."));
            verifyChecksum(database, "model/" + identity, digestOfBlobs(blobs, job));
        });
        return Scorer::load(parseRecipe(made.recipe, made.system), blobs, job);
    };
    return {identity, load, ruleFrom(numbers, run.task.kind)};
}

} // namespace ductus
