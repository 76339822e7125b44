#include "core/paper/snapshots.h"

#include "core/base/named_blobs.h"
#include "core/base/sha256.h"
#include "core/paper/paper_entries.h"
#include "core/paper/stored_block.h"
#include "core/report/blocks/json.h"

namespace ductus {
namespace {

QString checksumOfBlock(const QString& stored)
{
    return sha256Of(stored.toUtf8()).toHex().left(16);
}

QString translationEntry(const QString& key, Language language)
{
    return blockPrefix + key + '/' + languageCode(language);
}

/// It outlasts a new name for the system.
QString fingerprintOf(const Run& run)
{
    Sha256 hash;
    hash.add((run.classes + QStringList{run.task.name}).join(QChar()).toUtf8());
    for (const QByteArray& bytes : {bytesOf(run.documents), bytesOf(run.predicted), bytesOf(run.scores)})
        hash.add(bytes);
    return hash.result().toHex().left(16);
}

/// Format 1 knew a run only by its recipe, seed and version, which says nothing of an imported one.
bool isRunOfEntry(const Run& run, const QJsonObject& pin, const QString& system)
{
    if (pin.contains("fingerprints"))
        return pin["fingerprints"][system][run.task.name].toString() == fingerprintOf(run);
    const QJsonArray origins = pin["runs"].toArray();
    return run.system == system && std::any_of(origins.begin(), origins.end(), [&](const QJsonValue& origin) {
               return origin["system"] == system && origin["recipe"] == run.recipe &&
                      origin["seed"].toInteger() == qint64(run.seed) && origin["version"] == run.version &&
                      origin["tasks"].toArray().contains(run.task.name);
           });
}

void linkToOwnRuns(Block& block, const QJsonObject& pin, const Runs& runs)
{
    std::map<std::pair<QString, QString>, RunPtr> own;
    for (const auto& named : linkedRuns(block)) {
        for (const RunPtr& run : runs) {
            if (run->task.name == named.second && (!own[named] || run->system == named.first) &&
                isRunOfEntry(*run, pin, named.first))
                own[named] = run;
        }
    }
    forEachLink(block, [&](Link& link) {
        link.run = own[{link.system, link.task}];
        link.system = link.run ? link.run->system : QString();
        link.task = link.run ? link.task : QString();
    });
}

} // namespace

QJsonArray runsJson(const Runs& runs)
{
    std::map<std::tuple<QString, QString, Seed, QString>, QStringList> alike;
    for (const RunPtr& run : runs)
        alike[{run->system, run->recipe, run->seed, run->version}].append(run->task.name);
    QJsonArray json;
    for (auto& [origin, tasks] : alike) {
        const auto& [system, recipe, seed, version] = origin;
        tasks.sort();
        // Predictions that were made elsewhere have neither.
        json.append(QJsonObject{{"system", system},
                                {"recipe", textOrNull(recipe)},
                                {"seed", recipe.isEmpty() ? QJsonValue() : QJsonValue(qint64(seed))},
                                {"version", version},
                                {"tasks", QJsonArray::fromStringList(tasks)}});
    }
    return json;
}

Runs runsBehind(const Block& block, const Runs& runs)
{
    Runs linked;
    for (const auto& [system, task] : linkedRuns(block)) {
        if (const RunPtr run = findRun(runs, system, task))
            linked.push_back(run);
    }
    return linked;
}

Snapshot snapshotOf(const Annotations& annotations, const QString& key, const Runs& runs)
{
    const QJsonObject pin = paperEntry(annotations, pinPrefix + key);
    const auto load = [&](const QString& entry, const QString& checksum) {
        requireIntact(checksumOfBlock(annotations.paper.value(entry)) == checksum);
        Block block = blockFromJson(paperEntry(annotations, entry));
        linkToOwnRuns(block, pin, runs);
        return block;
    };
    // In format 1 the key was the checksum.
    Snapshot snapshot{{load(blockPrefix + key, pin["checksum"].toString(key))}, pin["runs"].toArray()};
    for (const Language language : allLanguages) {
        if (const QJsonValue checksum = pin["translations"][languageCode(language)]["key"]; checksum.isString())
            snapshot.blocks.shown.emplace(language, load(translationEntry(key, language), checksum.toString()));
    }
    return snapshot;
}

std::vector<Edit> editsToStoreSnapshot(const QString& key, const PinnedBlocks& blocks, const Runs& runs,
                                       QJsonObject& pinEntry)
{
    const QString plain = entryText(blockJson(blocks.plain));
    std::vector<Edit> edits{{Edit::SetPaperEntry, blockPrefix + key, {}, plain}};
    QJsonObject translations;
    for (const Language language : allLanguages) {
        const QString text = entryText(blockJson(blocks.in(language)));
        edits.push_back(
            {Edit::SetPaperEntry, translationEntry(key, language), {}, text == plain ? QString() : text});
        if (text != plain)
            translations[languageCode(language)] = QJsonObject{{"key", checksumOfBlock(text)}};
    }

    const Runs behind = runsBehind(blocks.plain, runs);
    QJsonObject fingerprints;
    for (const RunPtr& run : behind) {
        QJsonObject ofSystem = fingerprints.value(run->system).toObject();
        ofSystem[run->task.name] = fingerprintOf(*run);
        fingerprints[run->system] = ofSystem;
    }
    pinEntry["checksum"] = checksumOfBlock(plain);
    pinEntry["translations"] = translations;
    pinEntry["runs"] = runsJson(behind);
    pinEntry["fingerprints"] = fingerprints;
    return edits;
}

std::vector<Edit> editsToDropSnapshot(const QString& key)
{
    std::vector<Edit> edits{{Edit::SetPaperEntry, blockPrefix + key}};
    for (const Language language : allLanguages)
        edits.push_back({Edit::SetPaperEntry, translationEntry(key, language)});
    return edits;
}

} // namespace ductus
