#include "core/paper/pins.h"

#include "core/base/sha256.h"
#include "core/paper/block_numbers.h"
#include "core/paper/format1_pins.h"
#include "core/paper/paper_entries.h"
#include "core/paper/snapshots.h"
#include "core/paper/stored_block.h"
#include "core/paper/stored_value.h"
#include "core/paper/transliteration.h"
#include "core/text/contacts.h"

#include <QRegularExpression>

namespace ductus {
namespace {

const QString styleEntry = QStringLiteral("style");
const QString namesEntry = QStringLiteral("names");

template <typename Visit>
void eachStoredField(Pin& pin, const Visit& visit)
{
    static const QStringList keys{
        "name",      "question", "block_id", "is_table",        "number",   "added_systems",
        "is_frozen", "panels",   "across",   "edits",           "width_cm", "height_cm",
        "caption",   "is_latex", "note",     "has_note_inside", "subtitle", "footer"};
    visitByKey(keys, visit, pin.name, pin.question, pin.blockId, pin.isTable, pin.number, pin.addedSystems,
               pin.isFrozen, pin.panels, pin.across, pin.edits, pin.widthCm, pin.heightCm, pin.caption,
               pin.isLatex, pin.note, pin.hasNoteInside, pin.subtitle, pin.footer);
}

QJsonObject pinJson(Pin pin)
{
    QJsonObject json;
    eachStoredField(pin, [&](const QString& key, auto& field) { json[key] = toStored(field); });
    return json;
}

QStringList namesOfOtherPins(const Annotations& annotations, const QString& own = {})
{
    QStringList names;
    for (const QString& key : pinKeys(annotations)) {
        if (key != own)
            names.append(paperEntry(annotations, pinPrefix + key)["name"].toString());
    }
    return names;
}

QString freeName(const Pin& pin, const QStringList& taken)
{
    return pin.isNumber() ? macroNameFor(pin.name, taken) : fileNameFor(pin.name, taken);
}

QString freeKey(const Annotations& annotations, const QString& seed)
{
    QString key = seed;
    do
        key = sha256Of(key.toUtf8()).toHex().left(16);
    while (annotations.paper.contains(pinPrefix + key));
    return key;
}

/// A pin that cannot be asked again is known by its values.
bool isPinnedAlready(const Annotations& annotations, const std::vector<Pin>& pins, const NewPin& added)
{
    const Pin& wanted = added.pin;
    if (!wanted.question.isSet()) {
        const QString values = entryText(blockJson(added.blocks.plain));
        return std::ranges::any_of(
            pins, [&](const Pin& pin) { return annotations.paper.value(blockPrefix + pin.key) == values; });
    }
    return std::ranges::any_of(pins, [&](const Pin& pin) {
        return pin.isLive() && pin.question == wanted.question && pin.addedSystems.isEmpty() &&
               std::tie(pin.blockId, pin.isTable, pin.number) ==
                   std::tie(wanted.blockId, wanted.isTable, wanted.number);
    });
}

std::vector<Edit> editsToPlace(const Annotations& annotations, const QStringList& keys)
{
    std::vector<Edit> edits;
    for (int place = 0; place < keys.size(); ++place)
        edits.push_back(changingEntry(annotations, pinPrefix + keys[place], {{"place", place}}));
    return edits;
}

/// Makes edits on a copy, so that each can build on the last.
class EditSequence {
public:
    explicit EditSequence(Annotations annotations) : m_annotations(std::move(annotations)) {}

    const Annotations& state() const { return m_annotations; }
    std::vector<Edit> edits() const { return m_edits; }
    void add(const std::vector<Edit>& edits)
    {
        for (const Edit& edit : edits)
            m_annotations.apply(m_edits.emplace_back(edit));
    }

private:
    Annotations m_annotations;
    std::vector<Edit> m_edits;
};

} // namespace

QStringList pinKeys(const Annotations& annotations)
{
    std::set<std::pair<int, QString>> placed;
    for (const QString& name : annotations.paper.keys()) {
        if (!name.startsWith(pinPrefix))
            continue;
        const QString key = name.sliced(pinPrefix.size());
        const QJsonObject entry = paperEntry(annotations, name);
        // Another window may have removed it while this one moved it.
        if (annotations.paper.contains(blockPrefix + key) || !entry["panels"].toArray().isEmpty())
            placed.emplace(entry["place"].toInt(), key);
    }
    QStringList keys;
    for (const auto& [place, key] : placed)
        keys.append(key);
    return keys;
}

Pin pinOf(const Annotations& annotations, const QString& key)
{
    const QJsonObject entry = paperEntry(annotations, pinPrefix + key);
    Pin pin{key};
    eachStoredField(pin, [&](const QString& name, auto& field) {
        if (entry.contains(name))
            fromStored(entry[name], field);
    });
    if (!entry.contains("question")) {
        snapshotOf(annotations, key, {});
        askAsInFormat1(pin, blockFromJson(paperEntry(annotations, blockPrefix + key)));
    }
    return pin;
}

std::vector<Pin> pinsOf(const Annotations& annotations)
{
    std::vector<Pin> pins;
    QStringList taken;
    const QStringList keys = pinKeys(annotations);
    for (const QString& key : keys) {
        Pin& pin = pins.emplace_back(pinOf(annotations, key));
        // Two windows may have given the same name.
        taken.append(pin.name = freeName(pin, taken));
        if (pin.panels.removeIf([&](const QString& panel) { return !keys.contains(panel); }) > 0 &&
            !pin.isJoined())
            pins.pop_back();
    }
    return pins;
}

QString fileNameFor(const QString& wanted, const QStringList& taken)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9+_]+");
    QString stem = withContactsMasked(wanted).split(unsafe, Qt::SkipEmptyParts).join('-').left(80);
    if (stem.isEmpty())
        stem = "item";
    QString name = stem;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = stem + '-' + QString::number(number);
    return name;
}

QString macroNameFor(const QString& wanted, const QStringList& taken)
{
    static const QRegularExpression prefix(R"(\A\\?num(?=[A-Z]))");
    static const QRegularExpression notLetters("[^A-Za-z]+");
    static const QRegularExpression signs(R"([^\pL\pN])");
    static const QStringList digits{"Zero", "One", "Two",   "Three", "Four",
                                    "Five", "Six", "Seven", "Eight", "Nine"};
    const auto spelled = [](QString text) {
        for (int digit = 0; digit < digits.size(); ++digit)
            text.replace(QString::number(digit), digits[digit] + ' ');
        QString words;
        for (const QString& word : text.split(notLetters, Qt::SkipEmptyParts))
            words += word[0].toUpper() + word.sliced(1);
        return words;
    };
    const QString ascii = transliterated(withContactsMasked(wanted).remove(prefix).replace(signs, " "),
                                         [](char32_t code) { return code < 0x80; });
    const QString stem = "num" + (spelled(ascii).isEmpty() ? QString("Value") : spelled(ascii).left(60));
    QString name = stem;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = stem + spelled(QString::number(number));
    return name;
}

QString withMacroRenamed(QString latex, const QString& from, const QString& to)
{
    return latex.replace(QRegularExpression(R"((?<=\\))" + QRegularExpression::escape(from) + "(?![A-Za-z])"),
                         to);
}

std::vector<Edit> editsToPin(const Annotations& annotations, const Runs& runs, std::vector<NewPin> pins)
{
    EditSequence sequence(annotations);
    std::vector<Pin> present = pinsOf(annotations);
    int place =
        present.empty() ? 0 : paperEntry(annotations, pinPrefix + present.back().key)["place"].toInt() + 1;
    for (NewPin& added : pins) {
        if (isPinnedAlready(sequence.state(), present, added))
            continue;
        added.pin.key = freeKey(sequence.state(), entryText(pinJson(added.pin)));
        sequence.add({changingEntry(sequence.state(), pinPrefix + added.pin.key, {{"place", place++}})});
        sequence.add(editsToChange(sequence.state(), added, runs));
        present.push_back(added.pin);
    }
    return sequence.edits();
}

std::vector<Edit> editsToChange(const Annotations& annotations, const Pin& pin)
{
    if (!annotations.paper.contains(pinPrefix + pin.key))
        return {};
    QJsonObject json = pinJson(pin);
    json["name"] = freeName(pin, namesOfOtherPins(annotations, pin.key));
    json["caption"] = pin.caption.simplified();
    const Edit edit = changingEntry(annotations, pinPrefix + pin.key, json);
    if (edit.text == annotations.paper.value(edit.name))
        return {};

    std::vector<Edit> edits{edit};
    const QString before = paperEntry(annotations, edit.name)["name"].toString();
    // Captions follow a macro that is renamed.
    for (const QString& key :
         pin.isNumber() && !before.isEmpty() && json["name"] != before ? pinKeys(annotations) : QStringList()) {
        const QString caption = paperEntry(annotations, pinPrefix + key)["caption"].toString();
        if (const QString renamed = withMacroRenamed(caption, before, json["name"].toString());
            key != pin.key && renamed != caption)
            edits.push_back(changingEntry(annotations, pinPrefix + key, {{"caption", renamed}}));
    }
    return edits;
}

std::vector<Edit> editsToChange(const Annotations& annotations, const NewPin& pin, const Runs& runs)
{
    const QString entry = pinPrefix + pin.pin.key;
    if (!annotations.paper.contains(entry))
        return {};
    EditSequence sequence(annotations);
    QJsonObject ofSnapshot;
    sequence.add(editsToChange(annotations, pin.pin));
    sequence.add(editsToStoreSnapshot(pin.pin.key, pin.blocks, runs, ofSnapshot));
    sequence.add({changingEntry(sequence.state(), entry, ofSnapshot)});
    return sequence.edits();
}

std::vector<Edit> editsToUnpin(const Annotations& annotations, const QString& key)
{
    std::vector<Edit> edits = editsToDropSnapshot(key);
    edits.push_back({Edit::SetPaperEntry, pinPrefix + key});
    for (Pin& pin : pinsOf(annotations)) {
        if (pin.panels.removeOne(key))
            edits.push_back(pin.isJoined() ? editsToChange(annotations, pin).at(0)
                                           : Edit{Edit::SetPaperEntry, pinPrefix + pin.key});
    }
    return edits;
}

std::vector<Edit> editsToMovePin(const Annotations& annotations, const QString& key, int steps)
{
    const auto move = [&](QStringList& keys) {
        const auto from = keys.indexOf(key);
        const bool canMove = from >= 0 && from + steps >= 0 && from + steps < keys.size();
        if (canMove)
            keys.move(from, from + steps);
        return canMove;
    };
    QStringList keys = pinKeys(annotations);
    QStringList panels;
    for (Pin& pin : pinsOf(annotations)) {
        if (pin.panels.contains(key))
            return move(pin.panels) ? editsToChange(annotations, pin) : std::vector<Edit>();
        panels += pin.panels;
    }
    keys.removeIf([&](const QString& each) { return panels.contains(each); });
    return move(keys) ? editsToPlace(annotations, keys + panels) : std::vector<Edit>();
}

std::vector<Edit> editsToJoin(const Annotations& annotations, const QStringList& keys)
{
    Pin joined{.name = "panels", .widthCm = 16};
    QStringList added;
    QStringList taken;
    for (const Pin& pin : pinsOf(annotations)) {
        taken += pin.panels;
        if (!keys.contains(pin.key))
            continue;
        if (pin.isTable || pin.isNumber() || (pin.isJoined() && joined.isJoined()))
            throw Error(tr("Only figures can be joined, and only one of them may have panels."));
        if (pin.isJoined())
            joined = pin;
        else
            added.append(pin.key);
    }
    added.removeIf([&](const QString& key) { return taken.contains(key); });
    joined.panels += added;
    if (added.isEmpty() || joined.panels.size() < 2)
        return {};

    EditSequence sequence(annotations);
    if (joined.key.isEmpty()) {
        joined.key = freeKey(annotations, added.join(' '));
        QStringList order = pinKeys(annotations);
        order.insert(order.indexOf(added[0]), joined.key);
        sequence.add(editsToPlace(annotations, order));
    }
    sequence.add(editsToChange(sequence.state(), joined));
    return sequence.edits();
}

std::vector<Edit> editsToFollowSystem(const Annotations& annotations, const QString& from, const QString& to)
{
    DisplayNames names = displayNamesOf(annotations);
    names.systems.renameKey(from, to);
    std::vector<Edit> edits = editsToRename(annotations, names);
    for (const Pin& before : pinsOf(annotations)) {
        Pin pin = before;
        if (pin.question.system == from)
            pin.question.system = to;
        for (const char* option : {"before", "rival_system"}) {
            if (pin.question.option(option) == from)
                pin.question.options[option] = to;
        }
        std::ranges::replace(pin.addedSystems, from, to);
        QStringList number = pin.number.split(keySeparator);
        std::ranges::replace(number, from, to);
        pin.number = number.join(keySeparator);
        for (Arrangement& parts :
             pin.isLive() ? std::span<Arrangement>(pin.edits.parts) : std::span<Arrangement>())
            parts.renameKey(from, to);
        if (pinJson(pin) != pinJson(before))
            std::ranges::move(editsToChange(annotations, pin), std::back_inserter(edits));
    }
    return edits;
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

DisplayNames displayNamesOf(const Annotations& annotations)
{
    DisplayNames names;
    fromStored(paperEntry(annotations, namesEntry), names);
    return names;
}

std::vector<Edit> editsToRename(const Annotations& annotations, DisplayNames names)
{
    if (names == displayNamesOf(annotations))
        return {};
    return {changingEntry(annotations, namesEntry, toStored(names).toObject())};
}

} // namespace ductus
