#include "core/study/redacted_pins.h"

#include "core/base/sha256.h"
#include "core/paper/pins.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {
namespace {

QJsonValue withTextsMapped(const QJsonValue& json, const std::function<QString(const QString&)>& map)
{
    static const QStringList ownWords{"kind", "role", "scale", "marker", "language", "version", "key"};
    if (json.isString())
        return json == "inf" || json == "-inf" ? json : QJsonValue(map(json.toString()));
    if (json.isArray()) {
        QJsonArray items = json.toArray();
        for (QJsonValueRef item : items)
            item = withTextsMapped(item, map);
        return items;
    }
    if (!json.isObject())
        return json;
    QJsonObject fields = json.toObject();
    for (const QString& key : fields.keys()) {
        if (!ownWords.contains(key))
            fields[key] = withTextsMapped(fields.value(key), map);
    }
    return fields;
}

} // namespace

Annotations withPinsRedacted(Annotations annotations, const std::function<QString(const QString&)>& redacted)
{
    const QStringList keys = pinKeys(annotations);
    // What is not known to be a pin or the style is left behind.
    const QMap<QString, QString> entries = std::exchange(annotations.paper, {});
    const auto entry = [&](const QString& name) {
        return withTextsMapped(QJsonDocument::fromJson(entries[name].toUtf8()).object(), redacted).toObject();
    };
    const auto textOf = [](const QJsonObject& json) {
        return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
    };
    const auto keyOfText = [](const QString& text) {
        return QString(sha256Of(text.toUtf8()).toHex().left(16));
    };
    if (entries.contains("style"))
        annotations.paper["style"] = textOf(entry("style"));
    for (const QString& oldKey : keys) {
        if (!entries.contains("block/" + oldKey))
            continue;
        const QString block = textOf(entry("block/" + oldKey));
        const QString key = keyOfText(block);
        QJsonObject pin = entry("pin/" + oldKey);
        QJsonObject translations = pin["translations"].toObject();
        for (const QString& language : translations.keys()) {
            const QString translated = textOf(entry("block/" + oldKey + '/' + language));
            annotations.paper["block/" + key + '/' + language] = translated;
            QJsonObject translation = translations[language].toObject();
            translation["key"] = keyOfText(translated);
            translations[language] = translation;
        }
        pin["translations"] = translations;
        annotations.paper["block/" + key] = block;
        annotations.paper["pin/" + key] = textOf(pin);
    }
    return annotations;
}

} // namespace ductus
