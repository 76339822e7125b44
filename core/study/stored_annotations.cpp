#include "core/study/stored_annotations.h"

#include "core/base/named_blobs.h"

namespace ductus {
namespace {

template <typename Key>
void storeTextChanges(const Database& database, const QMap<Key, QString>& before,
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
    storeTextChanges(database, before.notes, after.notes, "DELETE FROM notes WHERE document = ?",
                     "INSERT OR REPLACE INTO notes VALUES (?, ?)");
    storeTextChanges(database, before.filters, after.filters, "DELETE FROM filters WHERE name = ?",
                     "INSERT OR REPLACE INTO filters VALUES (?, ?)");
    if (before.paper != after.paper) {
        database.script("CREATE TABLE IF NOT EXISTS paper (name TEXT PRIMARY KEY, json TEXT)");
        storeTextChanges(database, before.paper, after.paper, "DELETE FROM paper WHERE name = ?",
                         "INSERT OR REPLACE INTO paper VALUES (?, ?)");
    }
}

Annotations loadAnnotations(const Database& database, int documentCount)
{
    const auto documentIn = [&](const Record& record) {
        requireIntact(record.integer(0) >= 0 && record.integer(0) < documentCount);
        return int(record.integer(0));
    };
    Annotations annotations;
    database.run("SELECT document, name FROM tags JOIN tagged ON tag = name ORDER BY position, document", {},
                 [&](const Record& record) {
                     const QString tag = record.text(1);
                     if (!annotations.tagged.contains(tag))
                         annotations.tags.append(tag);
                     annotations.tagged[tag].push_back(documentIn(record));
                 });
    database.run("SELECT document, text FROM notes", {},
                 [&](const Record& record) { annotations.notes.insert(documentIn(record), record.text(1)); });
    database.run("SELECT name, text FROM filters", {},
                 [&](const Record& record) { annotations.filters.insert(record.text(0), record.text(1)); });
    if (database.integer("SELECT count(*) FROM sqlite_master WHERE name = 'paper'") > 0)
        database.run("SELECT name, json FROM paper", {},
                     [&](const Record& record) { annotations.paper.insert(record.text(0), record.text(1)); });
    return annotations;
}

} // namespace ductus
