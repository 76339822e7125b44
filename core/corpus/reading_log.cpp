#include "core/corpus/reading_log.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVariant>

namespace ductus {

QJsonObject toJson(const ReadingLog& log)
{
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    QJsonArray tables;
    for (const ReadingLog::Table& table : log.tables) {
        tables.append(
            QJsonObject{{"file", table.file},
                        {"syntax", table.syntax},
                        {"sheet", orNull(table.sheet)},
                        {"header_line", table.headerLine > 0 ? QJsonValue(table.headerLine) : QJsonValue()},
                        {"text", table.text},
                        {"id", orNull(table.id)}});
    }
    QJsonObject classNames;
    for (const auto& [number, name] : log.classNames.asKeyValueRange())
        classNames[number] = name;
    return {{"tables", tables},
            {"labels_from", orNull(log.labelsFrom)},
            {"genre", orNull(log.genre)},
            {"split", orNull(log.split)},
            {"encoding", orNull(log.encoding)},
            {"label_files", QJsonArray::fromStringList(log.labelFiles)},
            {"skipped_files", QJsonArray::fromStringList(log.skippedFiles)},
            {"skipped", log.skipped},
            {"sample_words", log.sampleWords > 0 ? QJsonValue(log.sampleWords) : QJsonValue()},
            {"class_names", classNames}};
}

ReadingLog readingLogFrom(const QJsonObject& json)
{
    ReadingLog log{.labelsFrom = json["labels_from"].toString(),
                   .genre = json["genre"].toString(),
                   .split = json["split"].toString(),
                   .encoding = json["encoding"].toString(),
                   .labelFiles = json["label_files"].toVariant().toStringList(),
                   .skippedFiles = json["skipped_files"].toVariant().toStringList(),
                   .skipped = json["skipped"].toInt(),
                   .sampleWords = json["sample_words"].toInt()};
    const QJsonArray tables = json["tables"].toArray();
    for (const QJsonValue table : tables) {
        log.tables.push_back({table["file"].toString(), table["syntax"].toString(), table["sheet"].toString(),
                              table["header_line"].toInt(), table["text"].toString(), table["id"].toString()});
    }
    const QJsonObject classNames = json["class_names"].toObject();
    for (auto each = classNames.begin(); each != classNames.end(); ++each)
        log.classNames[each.key()] = each.value().toString();
    return log;
}

} // namespace ductus
