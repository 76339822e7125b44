#include "core/sharing/redacted_pins.h"

#include "core/paper/paper_entries.h"
#include "core/paper/pins.h"
#include "core/paper/snapshots.h"
#include "core/paper/stored_block.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace ductus {
namespace {

/// The values of `ownWords` are chosen from lists of Ductus's, and must stay so even if someone has that name.
QJsonValue withTextsMapped(const QJsonValue& json, const TextMap& map, const QStringList& ownWords)
{
    if (json.isString())
        return json == "inf" || json == "-inf" ? json : QJsonValue(map(json.toString()));
    if (json.isArray()) {
        QJsonArray items = json.toArray();
        for (QJsonValueRef item : items)
            item = withTextsMapped(item, map, ownWords);
        return items;
    }
    if (!json.isObject())
        return json;
    QJsonObject fields = json.toObject();
    for (const QString& key : fields.keys()) {
        if (!ownWords.contains(key))
            fields[key] = withTextsMapped(fields.value(key), map, ownWords);
    }
    return fields;
}

Block redactedBlock(Block block, const TextMap& map)
{
    // A link that holds a run is stored without its system and task.
    forEachLink(block, [](Link& link) { link.run.reset(); });
    return blockFromJson(
        withTextsMapped(blockJson(block), map, {"kind", "role", "scale", "marker", "language", "colour"})
            .toObject());
}

QStringList mapped(QStringList texts, const TextMap& map)
{
    std::ranges::transform(texts, texts.begin(), map);
    return texts;
}

/// What gets a pseudonym loses its display name, which would tell who it is.
Arrangement redactedArrangement(const Arrangement& plain, const TextMap& map)
{
    Arrangement redacted{mapped(plain.order, map), mapped(plain.hidden, map)};
    for (const auto& [key, name] : plain.names.asKeyValueRange()) {
        if (map(key) == key)
            redacted.names[key] = map(name);
    }
    for (const auto& [key, colour] : plain.colours.asKeyValueRange())
        redacted.colours[map(key)] = colour;
    return redacted;
}

/// Names of files and macros run their words together, where `map` would not find them.
QString redactedName(const Pin& pin, const TextMap& map)
{
    static const QRegularExpression joint("[-_]|(?<=[a-z])(?=[A-Z])");
    const QString words = QString(pin.name).replace(joint, " ");
    if (pin.isNumber())
        return map(words) == words ? pin.name : macroNameFor(map(words).section(' ', 1), {});
    if (map(pin.blockId) != pin.blockId)
        return map(pin.blockId);
    return map(words) == words ? pin.name : map(words);
}

Pin redactedPin(Pin pin, const TextMap& map)
{
    pin.name = redactedName(pin, map);
    for (QString* text : {&pin.question.system, &pin.blockId, &pin.number, &pin.caption, &pin.subtitle,
                          &pin.footer, &pin.edits.sortedBy})
        *text = map(*text);
    if (pin.note)
        pin.note = map(*pin.note);
    pin.addedSystems = mapped(pin.addedSystems, map);
    pin.question.tasks = mapped(pin.question.tasks, map);
    pin.question.options = withTextsMapped(pin.question.options, map,
                                           {"kind", "view", "cells", "order", "measure", "distance", "family"})
                               .toObject();
    for (Arrangement& part : pin.edits.parts)
        part = redactedArrangement(part, map);
    for (AxisEdit& axis : pin.edits.axes) {
        axis.key = map(axis.key);
        if (axis.title)
            axis.title = map(*axis.title);
    }
    return pin;
}

} // namespace

QMap<QString, QString> redactedPaper(const Study& study, const Runs& copiedRuns, const TextMap& redacted)
{
    Annotations made;
    const auto apply = [&](const std::vector<Edit>& edits) {
        for (const Edit& edit : edits)
            made.apply(edit);
    };
    const Runs runs = allRunsOf(study);
    // The old keys are hashes, which would confirm a guess at what was removed.
    const QStringList keys = pinKeys(study.annotations);
    const TextMap newKey = [&](const QString& key) { return QString::number(keys.indexOf(key)); };
    const std::vector<Pin> pins = pinsOf(study.annotations);
    std::map<QString, QString> macros;
    QStringList taken;
    for (const Pin& pin : pins) {
        if (pin.isNumber())
            taken.append(macros[pin.name] = macroNameFor(redactedName(pin, redacted), taken));
    }
    for (Pin plain : pins) {
        for (const auto& [from, to] : macros)
            plain.caption = withMacroRenamed(plain.caption, from, to);
        NewPin copied{redactedPin(plain, redacted)};
        if (plain.isNumber())
            copied.pin.name = macros[plain.name];
        copied.pin.key = newKey(plain.key);
        copied.pin.panels = mapped(plain.panels, newKey);
        apply({changingEntry(made, pinPrefix + copied.pin.key, {{"place", keys.indexOf(plain.key)}})});
        if (plain.isJoined()) {
            apply(editsToChange(made, copied.pin));
            continue;
        }
        PinnedBlocks blocks = snapshotOf(study.annotations, plain.key, runs).blocks;
        Runs behind;
        forEachLink(blocks.plain, [&](const Link& link) {
            if (const auto run = std::ranges::find(runs, link.run); run != runs.end())
                behind.push_back(copiedRuns.at(run - runs.begin()));
        });
        copied.blocks.plain = redactedBlock(blocks.plain, redacted);
        for (const auto& [language, block] : blocks.shown)
            copied.blocks.shown.emplace(language, redactedBlock(block, redacted));
        apply(editsToChange(made, copied, behind));
    }

    DisplayNames names = displayNamesOf(study.annotations);
    for (Arrangement* kind : {&names.systems, &names.classes, &names.genres, &names.tasks})
        *kind = redactedArrangement(*kind, redacted);
    apply(editsToRename(made, names));
    apply(editsToRestyle(made, paperStyleOf(study.annotations)));
    return made.paper;
}

} // namespace ductus
