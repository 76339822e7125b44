#include "core/study/stored_annotations.h"

#include "core/base/named_blobs.h"
#include "core/study/schema.h"

namespace ductus {
namespace {

template <typename Key>
void writeTextChanges(const Database& database, const QMap<Key, QString>& before,
                      const QMap<Key, QString>& after, const char* removal, const char* insertion)
{
    for (const Key& key : before.keys()) {
        if (!after.contains(key))
            database.run(removal, {key});
    }
    for (const auto& [key, text] : after.asKeyValueRange()) {
        if (before.value(key) != text)
            database.run(insertion, {key, text});
    }
}

} // namespace

void writeAnnotationChanges(const Database& database, const Annotations& before, const Annotations& after)
{
    for (const auto& [tag, documents] : before.tagged.asKeyValueRange()) {
        for (const int document : without(documents, after.tagged.value(tag)))
            database.run("DELETE FROM tagged WHERE tag = ? AND document = ?", {tag, document});
    }
    for (const QString& tag : after.tags) {
        database.run("INSERT OR IGNORE INTO tags (name) VALUES (?)", {tag});
        for (const int document : without(after.tagged.value(tag), before.tagged.value(tag)))
            database.run("INSERT OR IGNORE INTO tagged VALUES (?, ?)", {tag, document});
    }
    database.run("DELETE FROM tags WHERE position > (SELECT coalesce(max(position), 0) FROM tags "
                 "WHERE EXISTS (SELECT 1 FROM tagged WHERE tag = name))");
    writeTextChanges(database, before.notes, after.notes, "DELETE FROM notes WHERE document = ?",
                     "INSERT OR REPLACE INTO notes VALUES (?, ?)");
    writeTextChanges(database, before.filters, after.filters, "DELETE FROM filters WHERE name = ?",
                     "INSERT OR REPLACE INTO filters VALUES (?, ?)");
    writeTextChanges(database, before.paper, after.paper, "DELETE FROM paper WHERE name = ?",
                     "INSERT OR REPLACE INTO paper VALUES (?, ?)");
}

Annotations loadAnnotations(const Database& database, int documentCount)
{
    const auto documentIn = [&](const Record& record) {
        requireIntact(record.integer(0) >= 0 && record.integer(0) < documentCount);
        return int(record.integer(0));
    };
    Annotations annotations;
    // Whole tables, as their checksums cover no index.
    database.run("SELECT document, tag FROM tagged", {}, [&](const Record& record) {
        annotations.tagged[record.text(1)].push_back(documentIn(record));
    });
    database.run("SELECT name FROM tags NOT INDEXED ORDER BY position", {}, [&](const Record& record) {
        if (annotations.tagged.contains(record.text(0)))
            annotations.tags.append(record.text(0));
    });
    database.run("SELECT document, text FROM notes", {},
                 [&](const Record& record) { annotations.notes.insert(documentIn(record), record.text(1)); });
    database.run("SELECT name, text FROM filters", {},
                 [&](const Record& record) { annotations.filters.insert(record.text(0), record.text(1)); });
    if (hasTable(database, "paper"))
        database.run("SELECT name, json FROM paper", {},
                     [&](const Record& record) { annotations.paper.insert(record.text(0), record.text(1)); });
    return annotations;
}

} // namespace ductus
