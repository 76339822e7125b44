#include "core/formats/readers/problem_collection.h"

#include "core/base/wording.h"
#include "core/corpus/verification_problems.h"
#include "core/formats/tables/records.h"

#include <QHash>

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

void ProblemCollection::join(const Gold& truth, std::vector<Warning>& warnings)
{
    QHash<QString, Document*> byName;
    for (Document& document : unknown)
        byName[document.id] = &document;
    QStringList absent;
    for (const GoldRow& row : truth.rows) {
        const Place place{truth.path, row.line};
        const QString answer = authorshipFrom(row.label, place);
        Document* document = byName.value(row.id, byName.value(idIn(row.id)));
        if (document == nullptr) {
            absent.append(row.id);
            continue;
        }
        if (const QString earlier = std::exchange(document->attributes[attribute::authorship], answer);
            !earlier.isEmpty() && earlier != answer)
            throw Error(place, tr("The problem %1 is answered both yes and no.").arg(inQuotes(row.id)),
                        tr("Keep the answer that is right."));
    }
    for (const Document& document : unknown) {
        if (!document.attributes.contains(attribute::authorship))
            throw Error({truth.path, truth.rows.empty() ? 1 : truth.rows.back().line},
                        tr("The truth has no answer to the problem %1.").arg(inQuotes(document.id)),
                        tr("Correct it, or move it away to work without gold."));
    }
    // Collections are often passed on with one language's problems, and the truth of all.
    if (!absent.isEmpty())
        warnings.push_back(
            {{truth.path},
             tr("The truth also answers problems that are not here: %1.").arg(listed(absent, 4))});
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
