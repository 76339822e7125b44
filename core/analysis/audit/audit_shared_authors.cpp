#include "core/analysis/audit/audit_input.h"
#include "core/analysis/summary/corpus_parts.h"
#include "core/base/wording.h"

namespace ductus {
namespace {

/// The people who wrote or, where those are the classes or unknown, what else groups the documents.
const Column* writersOf(const Corpus& corpus)
{
    const Column* grouping = corpus.findColumn(corpus.groups.attributes.value(0));
    return grouping != nullptr ? grouping : corpus.authors();
}

/// The authors of `own`, each with their documents there and among `others`.
Finding findingOfAuthors(const AuditInput& input, const Selection& own, const Selection& others)
{
    const Column& authors = *writersOf(input.corpus);
    Finding finding{.documents = own};
    for (const Selection& group : groupsTouching(groupedByKey(united(own, others), authors.codes), own))
        finding.instances.push_back({authors.valueOf(group[0]), input.spreadOverSets(group), group});
    const QStringList sets =
        input.corpus.column(attribute::set).valuesIn(intersected(finding.involved(), others));
    finding.summary = [&] {
        return tr("%1 in %2: %3.")
            .arg(counted(sizeOf(finding.instances), "%n author also writes", "%n authors also write"),
                 listed(sets), listedInstances(finding.instances, 3));
    };
    return finding;
}

/// In attribution, training and test are meant to share authors, but separate problems may not be.
std::vector<Finding> findAuthorsOfSeveralProblems(const AuditInput& input, const Column& authors)
{
    const Column& sets = input.corpus.column(attribute::set);
    const Selection trained = trainingDocuments(input.corpus);
    return input.inEachPart([&](const AuditPart& part) {
        const Selection others =
            where(trained, [&](int document) { return sets.codes[document] != sets.codes[part.documents[0]]; });
        const std::vector<Selection> elsewhere = authors.split(others);
        const Selection own = where(intersected(part.documents, trained), [&](int document) {
            return authors.has(document) && !elsewhere[authors.codes[document]].empty();
        });
        Finding finding = findingOfAuthors(input, own, others);
        finding.strength = 0.01; // No task's own score suffers; the problems are just not independent.
        return finding;
    });
}

std::vector<Finding> findSharedAuthors(const AuditInput& input)
{
    const Column* authors = writersOf(input.corpus);
    if (authors == nullptr)
        return {};
    if (authors == &input.corpus.classes())
        return findAuthorsOfSeveralProblems(input, *authors);
    const Selection seen = input.testedAndTrainedOn(authors->codes);
    return input.inEachPart([&](const AuditPart& part) {
        return findingOfAuthors(input, intersected(part.documents, seen), part.training);
    });
}

} // namespace

Check sharedAuthorCheck()
{
    return {"shared-author",
            tr("An author with documents in a test set and in its training set, so that a model can know the "
               "person and not the class. Where the author is the class: an author in more than one training "
               "set. Any attribute that groups the documents stands for the author."),
            0.5,
            findSharedAuthors,
            tr("Author"),
            tr("Authors on both sides")};
}

} // namespace ductus
