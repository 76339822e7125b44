#include "core/study/schema.h"

#include "core/base/wording.h"

namespace ductus {
namespace {

constexpr int applicationId = 0x44756374; // "Duct"

// Arrays are little-endian blobs: documents and codes as 32-bit integers, scores as 32-bit floats.
// A threshold is an array of one 64-bit float, since it may be infinite or undefined.
// Lists of names are JSON arrays.
constexpr const char* tablesOfFormat1 = R"(
    CREATE TABLE corpus (name TEXT, format TEXT, language TEXT, target TEXT, notice TEXT, hash TEXT,
                         ids BLOB, word_counts BLOB, token_counts BLOB, id_ranks BLOB, text_ranks BLOB);
    CREATE TABLE word_index (name TEXT, first INTEGER, bytes BLOB, PRIMARY KEY (name, first));
    CREATE TABLE texts (document INTEGER PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE attributes (position INTEGER PRIMARY KEY, name TEXT, value_names BLOB, codes BLOB);
    CREATE TABLE warnings (position INTEGER PRIMARY KEY, file TEXT, line INTEGER, message TEXT);

    -- The corpus's own tasks, and a copy for each run of the task as it was run.
    CREATE TABLE tasks (id INTEGER PRIMARY KEY, of_corpus INTEGER, name TEXT, target TEXT, kind TEXT,
                        setting TEXT, genre TEXT, validation BLOB, background BLOB);
    CREATE TABLE folds (task INTEGER, position INTEGER, training BLOB, test BLOB, PRIMARY KEY (task, position));

    CREATE TABLE runs (task INTEGER PRIMARY KEY, system TEXT, classes BLOB, predicted BLOB, scores BLOB,
                       recipe TEXT, seed INTEGER, corpus_hash TEXT, version TEXT, confidences BLOB, calibrated INTEGER,
                       threshold BLOB);
    CREATE TABLE run_models (task INTEGER, fold INTEGER, model TEXT, PRIMARY KEY (task, fold));
    CREATE TABLE model_parts (model TEXT, name TEXT, chunk INTEGER, bytes BLOB, PRIMARY KEY (model, name, chunk));
-- The numbers are 64-bit floats: accuracy; macro, then micro precision, recall and F1; their rounding.
CREATE TABLE quoted (system TEXT, task TEXT, file TEXT, line INTEGER, numbers BLOB, PRIMARY KEY (system, task));

CREATE TABLE tags (position INTEGER PRIMARY KEY, name TEXT UNIQUE);
CREATE TABLE tagged (tag TEXT, document INTEGER, PRIMARY KEY (tag, document)) WITHOUT ROWID;
CREATE TABLE notes (document INTEGER PRIMARY KEY, text TEXT);
CREATE TABLE filters (name TEXT PRIMARY KEY, text TEXT);
)";

// A revision is the corpus after an edit, and 0 is the corpus as it was read. A rule is 64-bit floats; see
// stored_models.cpp. An attribution is four 32-bit integers and a float; see run.h. In a run from format 1 the
// new columns are NULL. The content of a layer lies among the parts of models; see layers.h.
constexpr const char* additionsOfFormat2 = R"(
CREATE TABLE IF NOT EXISTS paper (name TEXT PRIMARY KEY, json TEXT);
CREATE TABLE checksums (name TEXT PRIMARY KEY, checksum BLOB);
CREATE TABLE history (position INTEGER PRIMARY KEY, stamp BLOB);
CREATE TABLE corpus_details (name TEXT, bytes BLOB);
CREATE TABLE revisions (number INTEGER PRIMARY KEY, hash TEXT, edit TEXT);
CREATE TABLE layers (position INTEGER PRIMARY KEY, name TEXT UNIQUE, origin TEXT, documents BLOB,
                         fields INTEGER, dimensions INTEGER, parts TEXT);
ALTER TABLE runs ADD COLUMN source_recipe TEXT;
ALTER TABLE runs ADD COLUMN transductive INTEGER;
ALTER TABLE runs ADD COLUMN revision INTEGER;
ALTER TABLE runs ADD COLUMN imported_seed INTEGER;
ALTER TABLE runs ADD COLUMN hidden INTEGER;
ALTER TABLE runs ADD COLUMN attributions BLOB;
ALTER TABLE run_models ADD COLUMN rule BLOB;
ALTER TABLE run_models ADD COLUMN curves BLOB;
)";

} // namespace

void createSchema(const Database& database)
{
    database.script(tablesOfFormat1);
    database.script(qPrintable(QString("PRAGMA application_id = %1").arg(applicationId)));
    upgradeSchema(database);
}

void upgradeSchema(const Database& database)
{
    database.script(additionsOfFormat2);
    database.script(qPrintable(QString("PRAGMA user_version = %1").arg(studyFormatVersion)));
}

int formatOf(const Database& database)
{
    return int(database.integer("PRAGMA user_version"));
}

bool hasTable(const Database& database, const QString& name)
{
    return database.integer("SELECT count(*) FROM sqlite_master WHERE name = ?", {name}) > 0;
}

void requireKnownSchema(const Database& database, const QString& path)
{
    if (database.integer("PRAGMA application_id") != applicationId || formatOf(database) < 1)
        throw Error({path}, tr("This database is not a Ductus study."));
    if (const int format = formatOf(database); format > studyFormatVersion) {
        throw Error({path},
                    tr("The study has format %1, and this Ductus knows formats up to %2.")
                        .arg(formatCount(format), formatCount(studyFormatVersion)),
                    tr("Open it with a newer Ductus."));
    }
}

} // namespace ductus
