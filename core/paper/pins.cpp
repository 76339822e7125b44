#include "core/paper/pins.h"

#include "core/base/named_blobs.h"
#include "core/base/sha256.h"
#include "core/paper/stored_block.h"
#include "core/text/contacts.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace ductus {
namespace {

// A pin has two entries, so that a new caption or place does not rewrite its values.
const QString pinPrefix = QStringLiteral("pin/");
const QString blockPrefix = QStringLiteral("block/");
const QString styleEntry = QStringLiteral("style");

QString entryText(const QJsonObject& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonObject paperEntry(const Annotations& annotations, const QString& name)
{
    return QJsonDocument::fromJson(annotations.paper.value(name).toUtf8()).object();
}

/// Keys that this version does not know are kept.
Edit changingEntry(const Annotations& annotations, const QString& name, const QJsonObject& changes)
{
    QJsonObject entry = paperEntry(annotations, name);
    for (const QString& key : changes.keys())
        entry[key] = changes[key];
    return {Edit::SetPaperEntry, name, {}, entryText(entry)};
}

/// A pin is known by its values, which also shows whether they are intact.
QString keyOfBlock(const QString& stored)
{
    return sha256Of(stored.toUtf8()).toHex().left(16);
}

/// A pin's block is in the first language that it has, and each further one has an entry of its own.
QString translationEntry(const QString& key, Language language)
{
    return blockPrefix + key + '/' + languageCode(language);
}

QString exhibitName(const QString& id, const QStringList& taken)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9+_]+");
    QString stem = withContactsMasked(id).split(unsafe, Qt::SkipEmptyParts).join('-').left(80);
    if (stem.isEmpty())
        stem = "item";
    QString name = stem;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = stem + '-' + QString::number(number);
    return name;
}

QString titleOfBlock(const Block& block)
{
    if (const auto* figure = std::get_if<Figure>(&block))
        return figure->title;
    const auto* table = std::get_if<Table>(&block);
    return table != nullptr ? table->title : QString();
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
                                {"recipe", recipe.isEmpty() ? QJsonValue() : QJsonValue(recipe)},
                                {"seed", recipe.isEmpty() ? QJsonValue() : QJsonValue(qint64(seed))},
                                {"version", version},
                                {"tasks", QJsonArray::fromStringList(tasks)}});
    }
    return json;
}

Exhibit exhibitOf(const Block& block, const Runs& runs, const QStringList& taken)
{
    Runs linked;
    for (const auto& [system, task] : linkedRuns(block)) {
        if (const RunPtr run = findRun(runs, system, task))
            linked.push_back(run);
    }
    QString caption = titleOfBlock(block);
    // A figure names its system in its footer. Away from its page, a table would name none.
    if (const QStringList systems = systemsOf(linked);
        std::holds_alternative<Table>(block) && systems.size() == 1 && !caption.contains(systems[0]))
        caption += " · " + systems[0];
    return {exhibitName(idOf(block), taken), caption, block, runsJson(linked)};
}

QStringList pinKeys(const Annotations& annotations)
{
    std::set<std::pair<int, QString>> placed;
    for (const QString& name : annotations.paper.keys()) {
        if (name.startsWith(pinPrefix))
            placed.emplace(paperEntry(annotations, name).value("place").toInt(), name.sliced(pinPrefix.size()));
    }
    QStringList keys;
    for (const auto& [place, key] : placed)
        keys.append(key);
    return keys;
}

std::vector<Exhibit> pinnedExhibits(const Annotations& annotations, Language language)
{
    std::vector<Exhibit> exhibits;
    QStringList taken;
    for (const QString& key : pinKeys(annotations)) {
        // Another window may have removed it while this one moved it.
        if (!annotations.paper.contains(blockPrefix + key))
            continue;
        const QJsonObject pin = paperEntry(annotations, pinPrefix + key);
        const QJsonObject translation = pin["translations"][languageCode(language)].toObject();
        const bool isTranslated = !translation.isEmpty();
        const QString entry = isTranslated ? translationEntry(key, language) : blockPrefix + key;
        requireIntact(keyOfBlock(annotations.paper.value(entry)) ==
                      (isTranslated ? translation["key"].toString() : key));
        const QString title = (isTranslated ? translation : pin)["title"].toString();
        const QString caption = pin["caption"].toString();
        taken.append(exhibitName(pin["name"].toString(), taken));
        exhibits.push_back({taken.last(), caption.isEmpty() ? title : caption,
                            blockFromJson(paperEntry(annotations, entry)), pin["runs"].toArray(), key});
    }
    return exhibits;
}

std::vector<Edit> editsToPin(const Annotations& annotations, const Runs& runs, const std::vector<Block>& blocks,
                             const Translations& translations)
{
    QStringList taken;
    int place = 0;
    for (const QString& key : pinKeys(annotations)) {
        const QJsonObject pin = paperEntry(annotations, pinPrefix + key);
        taken.append(pin["name"].toString());
        place = pin["place"].toInt() + 1;
    }
    std::vector<Edit> edits;
    for (int index = 0; index < sizeOf(blocks); ++index) {
        // So that a pin has the same key whichever language it was shown in.
        std::map<Language, const Block*> versions{{languageOf(blocks[index]), &blocks[index]}};
        if (!translations.empty()) {
            for (const Block& other : translations[index])
                versions.emplace(languageOf(other), &other);
        }
        const Block& block = *versions.extract(versions.begin()).mapped();
        const QString stored = entryText(blockJson(block));
        const QString key = keyOfBlock(stored);
        if (annotations.paper.contains(blockPrefix + key))
            continue;
        const Exhibit exhibit = exhibitOf(block, runs, taken);
        taken.append(exhibit.name);
        edits.push_back({Edit::SetPaperEntry, blockPrefix + key, {}, stored});
        QJsonObject others;
        for (const auto& [language, other] : versions) {
            const QString text = entryText(blockJson(*other));
            edits.push_back({Edit::SetPaperEntry, translationEntry(key, language), {}, text});
            others[languageCode(language)] =
                QJsonObject{{"key", keyOfBlock(text)}, {"title", exhibitOf(*other, runs, {}).caption}};
        }
        edits.push_back(changingEntry(annotations, pinPrefix + key,
                                      {{"place", place++},
                                       {"name", exhibit.name},
                                       {"title", exhibit.caption},
                                       {"runs", exhibit.runs},
                                       {"translations", others}}));
    }
    return edits;
}

std::vector<Edit> editsToUnpin(const QString& key)
{
    std::vector<Edit> edits{{Edit::SetPaperEntry, pinPrefix + key}, {Edit::SetPaperEntry, blockPrefix + key}};
    for (const Language language : allLanguages)
        edits.push_back({Edit::SetPaperEntry, translationEntry(key, language)});
    return edits;
}

std::vector<Edit> editsToMovePin(const Annotations& annotations, const QString& key, int steps)
{
    QStringList keys = pinKeys(annotations);
    const auto from = keys.indexOf(key);
    if (from < 0 || from + steps < 0 || from + steps >= keys.size())
        return {};
    keys.move(from, from + steps);
    std::vector<Edit> edits;
    for (int place = 0; place < keys.size(); ++place)
        edits.push_back(changingEntry(annotations, pinPrefix + keys[place], {{"place", place}}));
    return edits;
}

std::vector<Edit> editsToRecaption(const Annotations& annotations, const QString& key, const QString& caption)
{
    if (!annotations.paper.contains(pinPrefix + key))
        return {};
    return {changingEntry(annotations, pinPrefix + key, {{"caption", caption.simplified()}})};
}

PaperStyle paperStyleOf(const Annotations& annotations)
{
    const QJsonObject json = paperEntry(annotations, styleEntry);
    const PaperStyle usual;
    return {json["width_cm"].toDouble(usual.widthCm), json["enlargement"].toDouble(usual.enlargement),
            json["serif"].toBool(), json["grey"].toBool(), json["titles"].toBool()};
}

std::vector<Edit> editsToRestyle(const Annotations& annotations, const PaperStyle& style)
{
    if (style == paperStyleOf(annotations))
        return {};
    return {changingEntry(annotations, styleEntry, styleJson(style))};
}

} // namespace ductus
