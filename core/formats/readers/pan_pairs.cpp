// The verification pairs of PAN 2020 to 2023: {"id": …, "pair": [TEXT, TEXT]} on each line of one file, and
// {"id": …, "same": true} on each line of another. The first text of a pair counts as the known one.
#include "core/base/wording.h"
#include "core/corpus/verification_problems.h"
#include "core/formats/readers/format.h"
#include "core/formats/readers/problem_collection.h"
#include "core/formats/tables/json_records.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ductus {
namespace {

bool holdsPairs(const SourceFile& file)
{
    static const QRegularExpression pair(R"([{,]\s*"pair"\s*:\s*\[\s*")");
    // An ordinary table may have such a key too, beside its texts.
    static const QRegularExpression text(R"([{,]\s*"text"\s*:)");
    return looksLikeJsonRecords(file.head) && file.head.contains(pair) && !file.head.contains(text);
}

bool holdsTruthOfPairs(const SourceFile& file)
{
    static const QRegularExpression same(R"([{,]\s*"same"\s*:)");
    return file.head.contains(same) && !file.head.contains("\"pair\"");
}

/// Each has an id in its first cell.
Records recordsOfPairs(const SourceFile& file, const QStringList& keys, const SourceFiles& files,
                       const Job& job)
{
    Records records = parseJsonRecords(file.path, file.pieces(files.options.encoding, job), job);
    std::vector<int> columns{records.column({"id"})};
    for (const QString& key : keys)
        columns.push_back(records.column({key}));
    for (TableRow& row : records.rows) {
        QStringList cells;
        for (const int column : columns)
            cells.append(row.cells.value(column).trimmed());
        if (cells[0].isEmpty())
            throw Error({file.path, row.line}, tr("This row has no id."), tr("Add the id, or remove the row."));
        row.cells = cells;
    }
    return records;
}

QJsonArray listIn(const QString& cell)
{
    return QJsonDocument::fromJson(cell.toUtf8()).array();
}

ProblemCollection pairsIn(const SourceFile& file, const SourceFiles& files, std::vector<Warning>& warnings,
                          const Job& job)
{
    Records records = recordsOfPairs(file, {"pair", "fandoms", "discourse_types", "same"}, files, job);
    std::ranges::copy(records.warnings, std::back_inserter(warnings));
    ProblemCollection collection{file.relativePath.section('.', 0, -2)};
    for (TableRow& row : records.rows) {
        job.throwIfCancelled();
        const Place place{file.path, row.line};
        const QString id = normalised(row.cells[0]);
        const QJsonArray texts = listIn(row.cells[1]);
        row.cells.replace(1, {});
        if (texts.size() != 2 || !texts[0].isString() || !texts[1].isString())
            throw Error(place, tr("The “pair” of %1 is not a list of two texts.").arg(inQuotes(id)),
                        tr("Mend or remove the line."));
        const auto documentOf = [&](int side, const QString& name) {
            Document document{name,
                              normalised(texts[side].toString()),
                              {{attribute::file, file.relativePath}, {attribute::problem, id}},
                              place};
            for (const auto& [key, cell] : {std::pair("fandom", 2), std::pair("discourse_type", 3)}) {
                if (const QString value = listIn(row.cells[cell]).at(side).toString(); !value.isEmpty())
                    document.attributes[key] = normalised(value);
            }
            return document;
        };
        collection.known.push_back(documentOf(0, id + "/known"));
        collection.unknown.push_back(documentOf(1, id));
        if (!row.cells[4].isEmpty())
            collection.unknown.back().attributes[attribute::authorship] = authorshipFrom(row.cells[4], place);
    }
    if (collection.unknown.empty())
        throw Error({file.path, 1}, tr("The file holds no pairs."));
    refuseRepeatedIds(collection.unknown, job);
    return collection;
}

Gold truthOfPairs(const SourceFile& file, const SourceFiles& files, const Job& job)
{
    Gold truth{file.path};
    for (const TableRow& row : recordsOfPairs(file, {"same"}, files, job).rows)
        truth.rows.push_back({normalised(row.cells[0]), row.cells[1], row.line});
    return truth;
}

/// Whether the truth is named for the pairs: X.jsonl has X-truth.jsonl, and pairs.jsonl has truth.jsonl.
bool isTruthNamedFor(const SourceFile& truth, const SourceFile& pairs)
{
    static const QRegularExpression role(R"([-_.]?(truth|pairs)[-_.]?)");
    const auto stem = [](const SourceFile& file) {
        return QFileInfo(file.path).completeBaseName().toLower().remove(role);
    };
    return QFileInfo(truth.path).absolutePath() == QFileInfo(pairs.path).absolutePath() &&
           stem(truth) == stem(pairs);
}

Corpus readPairs(const SourceFiles& files, const Job& job)
{
    std::vector<ProblemCollection> collections;
    std::vector<Warning> warnings;
    const bool isOnlyCouple = files.documents.size() == 1 && files.gold.size() == 1;
    QStringList used;
    for (const SourceFile& pairs : files.documents) {
        ProblemCollection& collection = collections.emplace_back(pairsIn(pairs, files, warnings, job));
        for (const std::vector<SourceFile>* some : {&files.gold, &files.goldNearby}) {
            for (const SourceFile& truth : *some) {
                if (isTruthNamedFor(truth, pairs) || (isOnlyCouple && some == &files.gold)) {
                    collection.join(truthOfPairs(truth, files, job), warnings);
                    used.append(truth.path);
                }
            }
        }
    }
    for (const SourceFile& truth : files.gold) {
        if (!used.contains(truth.path))
            warnings.push_back({{truth.path, 1},
                                tr("Not read: no file of pairs beside it has its name, as X.jsonl has for "
                                   "X-truth.jsonl.")});
    }
    return corpusOfProblems(std::move(collections), std::move(warnings), job);
}

} // namespace

Format panPairsFormat()
{
    return {.name = "pan-pairs",
            .title = "PAN 2020–2023",
            .defaultLanguage = "en",
            .holdsDocuments = holdsPairs,
            .holdsGold = holdsTruthOfPairs,
            .read = readPairs,
            .refusesEmptyFiles = true,
            .conventions = {.scoring = Scoring::Pan2020, .minorAttributes = {attribute::problem}}};
}

} // namespace ductus
