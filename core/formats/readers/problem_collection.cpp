#include "core/formats/readers/problem_collection.h"

#include "core/base/wording.h"
#include "core/corpus/verification_problems.h"
#include "core/formats/tables/records.h"

namespace ductus {
namespace {

/// The last parts of their paths, or the whole paths if those do not tell them apart.
QStringList collectionNames(const std::vector<ProblemCollection>& collections)
{
    if (collections.size() == 1)
        return {"problems"};
    QStringList paths;
    QStringList names;
    for (const ProblemCollection& collection : collections) {
        paths.append(collection.path.isEmpty() ? "problems" : collection.path);
        names.append(paths.back().section('/', -1));
    }
    return names.removeDuplicates() == 0 ? names : paths;
}

} // namespace

QString authorshipFrom(const QString& answer, const Place& place)
{
    const QString plain = idIn(answer.trimmed()).toLower();
    if (QStringList{"y", "yes", "true", "1"}.contains(plain))
        return knownAuthorClass;
    if (QStringList{"n", "no", "false", "0"}.contains(plain))
        return outsiderClass;
    throw Error(place, tr("The answer %1 is neither yes nor no.").arg(inQuotes(answer)),
                tr("Write Y or N, or in JSON true or false."));
}

void ProblemCollection::join(Gold truth, std::vector<Warning>& warnings)
{
    for (GoldRow& row : truth.rows)
        row.label = authorshipFrom(row.label, {truth.path, row.line});
    std::vector<Document*> documents;
    for (Document& document : unknown)
        documents.push_back(&document);
    joinGold(truth, documents, attribute::authorship, warnings);
}

Corpus corpusOfProblems(std::vector<ProblemCollection> collections, std::vector<Warning> warnings,
                        const Job& job)
{
    const QStringList names = collectionNames(collections);
    std::vector<Document> documents;
    std::vector<Task> tasks;
    for (int index = 0; index < sizeOf(collections); ++index) {
        ProblemCollection& collection = collections[index];
        const QString prefix = collections.size() == 1 ? QString() : names[index] + '/';
        const auto add = [&](std::vector<Document>& texts, const QString& set) {
            Selection added;
            for (Document& text : texts) {
                text.attributes[attribute::set] = prefix + set;
                text.attributes[attribute::problem].prepend(prefix);
                added.push_back(sizeOf(documents));
                documents.push_back(std::move(text));
            }
            return added;
        };
        if (const Document& first = collection.unknown[0]; !first.attributes.contains(attribute::authorship))
            warnings.push_back({{first.place.file},
                                tr("These problems have no truth: they can be answered, but not scored.")});
        for (Document& text : collection.known)
            text.attributes[attribute::authorship] = knownAuthorClass;
        tasks.push_back({.name = names[index],
                         .target = attribute::authorship,
                         .kind = TaskKind::Verification,
                         .folds = {{add(collection.known, "known"), add(collection.unknown, "unknown")}}});
    }
    Corpus corpus = buildCorpus(documents, attribute::authorship, job);
    corpus.tasks = std::move(tasks);
    corpus.warnings = std::move(warnings);
    if (const Column* languages = corpus.findColumn(attribute::language);
        languages != nullptr && languages->values.size() == 1)
        corpus.language = languages->values[0];
    return corpus;
}

} // namespace ductus
