#include "core/study/stored_corpus.h"

#include "core/base/named_blobs.h"
#include "core/base/packed_strings.h"
#include "core/corpus/sort_ranks.h"
#include "core/formats/readers/format.h"
#include "core/study/schema.h"
#include "core/study/stored_index.h"
#include "core/study/stored_texts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {
namespace {

Selection selectionFrom(const QByteArray& bytes, const Corpus& corpus)
{
    Selection documents = arrayFrom<int>(bytes);
    requireIntact(std::ranges::adjacent_find(documents, std::greater_equal()) == documents.end());
    requireIntact(documents.empty() || (documents.front() >= 0 && documents.back() < corpus.size()));
    return documents;
}

template <typename Enum>
Enum enumNamed(const QString& name, Enum last)
{
    int value = int(last);
    while (value >= 0 && nameOf(Enum(value)) != name)
        --value;
    requireIntact(value >= 0);
    return Enum(value);
}

Column columnFrom(const Record& record, const Corpus& corpus)
{
    Column column{record.text(0), PackedStrings(namesFrom(record.bytes(1))).toList(),
                  arrayFrom<int>(record.bytes(2))};
    requireIntact(sizeOf(column.codes) == corpus.size());
    requireIntact(std::ranges::all_of(
        column.codes, [&](int code) { return code >= Column::missing && code < column.values.size(); }));
    return column;
}

/// One number for each document, from `lowest` to below their count; or none at all.
std::vector<int> perDocument(const QByteArray& bytes, const Corpus& corpus, int lowest)
{
    std::vector<int> numbers = arrayFrom<int>(bytes);
    requireIntact(numbers.empty() || (sizeOf(numbers) == corpus.size() && std::ranges::min(numbers) >= lowest &&
                                      std::ranges::max(numbers) < corpus.size()));
    return numbers;
}

void loadCorpusDetails(const Database& database, Corpus& corpus)
{
    NamedBlobs details;
    database.run("SELECT name, bytes FROM corpus_details", {},
                 [&](const Record& record) { details[record.text(0)] = record.bytes(1); });
    corpus.groups = {perDocument(details["groups/numbers"], corpus, 0),
                     perDocument(details["groups/originals"], corpus, 0),
                     namesFrom(details["groups/attributes"]), details["groups/threads"] == "yes",
                     details["groups/ignored"] == "yes"};
    corpus.lastLines = perDocument(details["last_lines"], corpus, -1);
    corpus.rowNames = namesFrom(details["row_names"]);
    requireIntact(corpus.rowNames.isEmpty() || corpus.rowNames.size() == corpus.size());
    corpus.reading = readingLogFrom(QJsonDocument::fromJson(details["reading"]).object());
}

} // namespace

QByteArray storedNames(const QStringList& names)
{
    return QJsonDocument(QJsonArray::fromStringList(names)).toJson(QJsonDocument::Compact);
}

QStringList namesFrom(const QByteArray& stored)
{
    const QJsonDocument json = QJsonDocument::fromJson(stored);
    requireIntact(json.isArray());
    const QJsonArray array = json.array();
    QStringList names;
    names.reserve(array.size());
    for (const QJsonValueConstRef name : array)
        names.append(name.toString());
    return names;
}

qint64 writeTask(const Database& database, const Task& task, bool ofCorpus)
{
    const qint64 row =
        database.integer("INSERT INTO tasks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                         {ofCorpus, task.name, task.target, nameOf(task.kind), nameOf(task.setting), task.genre,
                          bytesOf(task.validation), bytesOf(task.background)});
    for (int position = 0; position < sizeOf(task.folds); ++position) {
        const Fold& fold = task.folds[position];
        database.run("INSERT INTO folds VALUES (?, ?, ?, ?)",
                     {row, position, bytesOf(fold.training), bytesOf(fold.test)});
    }
    return row;
}

Task loadTask(const Database& database, qint64 row, const Corpus& corpus)
{
    Task task;
    database.run("SELECT name, target, kind, setting, genre, validation, background FROM tasks WHERE id = ?",
                 {row}, [&](const Record& record) {
                     task = {record.text(0),
                             record.text(1),
                             enumNamed(record.text(2), TaskKind::Verification),
                             enumNamed(record.text(3), Setting::CrossValidation),
                             record.text(4),
                             {},
                             selectionFrom(record.bytes(5), corpus),
                             selectionFrom(record.bytes(6), corpus)};
                 });
    database.run("SELECT training, test FROM folds NOT INDEXED WHERE task = ? ORDER BY position", {row},
                 [&](const Record& record) {
                     task.folds.push_back(
                         {selectionFrom(record.bytes(0), corpus), selectionFrom(record.bytes(1), corpus)});
                 });
    const Column* target = corpus.findColumn(task.target);
    requireIntact(!task.folds.empty() && target != nullptr);
    // An edit may have taken labels off since; fittedToRevision() leaves those documents out.
    requireIntact(corpus.revisions || std::ranges::all_of(united(task.training(), task.background),
                                                          [&](int document) { return target->has(document); }));
    return task;
}

void writeCorpus(const Database& database, const Corpus& corpus, const Job& job)
{
    const SortRanks& ranks = sortRanks(corpus, job);
    database.run("INSERT INTO corpus VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {corpus.name, corpus.format, corpus.language, corpus.target, corpus.notice, corpus.hash,
                  storedNames(corpus.ids), bytesOf(corpus.wordCounts), bytesOf(corpus.tokenCounts),
                  bytesOf(ranks.ids), bytesOf(ranks.texts)});
    writeTexts(database, corpus, job);
    writeWordIndex(database, wordIndex(corpus, job), job);
    for (const Column& column : corpus.columns) {
        job.throwIfCancelled();
        database.run("INSERT INTO attributes VALUES (NULL, ?, ?, ?)",
                     {column.name, storedNames(column.values), bytesOf(column.codes)});
    }
    for (const Warning& warning : corpus.warnings)
        database.run("INSERT INTO warnings VALUES (NULL, ?, ?, ?)",
                     {warning.place.file, warning.place.line, warning.message});
    for (const Task& task : corpus.tasks)
        writeTask(database, task, true);
    writeCorpusDetails(database, corpus);
}

void writeCorpusDetails(const Database& database, const Corpus& corpus)
{
    const Groups& groups = corpus.groups;
    const NamedBlobs details{{"groups/numbers", bytesOf(groups.numbers)},
                             {"groups/originals", bytesOf(groups.originals)},
                             {"groups/attributes", storedNames(groups.attributes)},
                             {"groups/threads", groups.hasThreads ? "yes" : "no"},
                             {"groups/ignored", groups.areIgnored ? "yes" : "no"},
                             {"last_lines", bytesOf(corpus.lastLines)},
                             {"row_names", storedNames(corpus.rowNames)},
                             {"reading", QJsonDocument(toJson(corpus.reading)).toJson(QJsonDocument::Compact)}};
    for (const auto& [name, bytes] : details.asKeyValueRange())
        database.run("INSERT INTO corpus_details VALUES (?, ?)", {name, bytes});
}

Corpus loadCorpus(const StudyFilePtr& file, const Database& database, const Job& job)
{
    Corpus corpus;
    SortRanks ranks;
    database.run("SELECT name, format, language, target, notice, hash, ids, word_counts, token_counts, "
                 "id_ranks, text_ranks FROM corpus",
                 {}, [&](const Record& record) {
                     corpus = {.name = record.text(0),
                               .format = record.text(1),
                               .language = record.text(2),
                               .target = record.text(3),
                               .notice = record.text(4),
                               .hash = record.text(5),
                               .ids = namesFrom(record.bytes(6)),
                               .wordCounts = arrayFrom<int>(record.bytes(7)),
                               .tokenCounts = arrayFrom<int>(record.bytes(8))};
                     ranks = {arrayFrom<int>(record.bytes(9)), arrayFrom<int>(record.bytes(10))};
                 });
    requireIntact(corpus.size() > 0);
    for (const std::vector<int>* numbers : {&corpus.wordCounts, &corpus.tokenCounts, &ranks.ids, &ranks.texts})
        requireIntact(sizeOf(*numbers) == corpus.size());
    requireIntact(std::ranges::min(corpus.tokenCounts) >= 0);
    corpus.ranks.get(job, [&] { return std::move(ranks); });

    corpus.conventions = conventionsOf(corpus.format);
    corpus.texts = storedTexts(file, database, corpus.size());
    corpus.loadIndex = [file](const Corpus& whole, const Job& loading) {
        return loadWordIndex(*file, whole, loading);
    };
    if (formatOf(database) > 1)
        loadCorpusDetails(database, corpus);

    database.run("SELECT name, value_names, codes FROM attributes ORDER BY position", {},
                 [&](const Record& record) {
                     job.throwIfCancelled();
                     corpus.columns.push_back(columnFrom(record, corpus));
                 });
    for (const QString& needed : {corpus.target, attribute::file, attribute::set})
        requireIntact(corpus.findColumn(needed) != nullptr);
    database.run("SELECT file, line, message FROM warnings ORDER BY position", {}, [&](const Record& record) {
        corpus.warnings.push_back({{record.text(0), int(record.integer(1))}, record.text(2)});
    });
    database.run("SELECT id FROM tasks WHERE of_corpus ORDER BY id", {}, [&](const Record& record) {
        corpus.tasks.push_back(loadTask(database, record.integer(0), corpus));
    });
    return corpus;
}

} // namespace ductus
