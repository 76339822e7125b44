#include "core/analysis/audit/audit_input.h"
#include "core/base/wording.h"
#include "core/corpus/duplicates.h"

namespace ductus {
namespace {

/// Those of `candidates` that are in any of `groups`, each group being an instance.
Finding findingOfGroups(const AuditInput& input, std::vector<Selection> groups, const Selection& candidates)
{
    Finding finding;
    for (Selection& group : groupsTouching(std::move(groups), candidates))
        finding.instances.push_back(input.textInstance(std::move(group)));
    finding.documents = intersected(candidates, documentsOfAll(finding.instances));
    return finding;
}

/// Whether the documents that have a key have more than one.
bool keysVary(const Selection& documents, const std::vector<int>& keys)
{
    return documents.size() > 1 && groupedByKey(documents, keys).size() > 1;
}

std::vector<Finding> findDuplicates(const AuditInput& input)
{
    return input.inEachPart([&](const AuditPart& part) {
        std::vector<Selection> groups = groupedByKey(part.documents, input.original);
        std::erase_if(groups, [](const Selection& group) { return group.size() < 2; });
        Finding finding = findingOfGroups(input, std::move(groups), part.documents);
        finding.summary = [&] {
            return tr("%1 are copies of %2.")
                .arg(countedDocuments(sizeOf(finding.documents)),
                     counted(sizeOf(finding.instances), "%n text", "%n texts"));
        };
        return finding;
    });
}

std::vector<Finding> findLeaks(const AuditInput& input)
{
    const Selection leaked = input.testedAndTrainedOn(input.original);
    return input.inEachPart([&](const AuditPart& part) {
        const Selection own = intersected(part.documents, leaked);
        Finding finding = findingOfGroups(input, groupedByKey(united(own, part.training), input.original), own);
        const QStringList sets =
            input.corpus.column(attribute::set).valuesIn(intersected(finding.involved(), part.training));
        finding.summary = [&] {
            return tr("%1 in %2.")
                .arg(counted(sizeOf(own), "%n test document also occurs", "%n test documents also occur"),
                     listed(sets));
        };
        return finding;
    });
}

std::vector<Finding> findConflicts(const AuditInput& input)
{
    // One text may well be by the known author of one problem, and not by another's.
    if (input.corpus.conventions.hasVerificationProblems())
        return {};
    const Column& classes = input.corpus.classes();
    return input.inEachPart([&](const AuditPart& part) {
        std::vector<Selection> groups = groupedByKey(united(part.documents, part.training), input.original);
        std::erase_if(groups, [&](const Selection& group) { return !keysVary(group, classes.codes); });
        Finding finding =
            findingOfGroups(input, std::move(groups),
                            where(part.documents, [&](int document) { return classes.has(document); }));
        finding.summary = [&] {
            return tr("%1 a copy with another %2.")
                .arg(counted(sizeOf(finding.documents), "%n document has", "%n documents have"), classes.name);
        };
        return finding;
    });
}

std::vector<Finding> findNearDuplicates(const AuditInput& input)
{
    const NearDuplicates near(*input.corpus.texts, input.corpus.size(), input.job);
    const auto groupsAmong = [&](const Selection& documents) {
        std::vector<Selection> groups = near.groupsAmong(documents, input.job);
        std::erase_if(groups, [&](const Selection& group) { return !keysVary(group, input.original); });
        return groups;
    };
    // One pass over the corpus leaves few documents for each part to look at.
    Selection suspects;
    for (const Selection& group : groupsAmong(input.corpus.all()))
        suspects.insert(suspects.end(), group.begin(), group.end());
    std::ranges::sort(suspects);

    return input.inEachPart([&](const AuditPart& part) {
        Finding finding = findingOfGroups(
            input, groupsAmong(intersected(suspects, united(part.documents, part.training))), part.documents);
        finding.summary = [&] {
            const QString have = counted(sizeOf(finding.documents), "%n document has", "%n documents have");
            return without(finding.involved(), part.documents).empty()
                       ? tr("%1 a near duplicate in the same set.").arg(have)
                       : tr("%1 a near duplicate in the same set or in training.").arg(have);
        };
        return finding;
    });
}

} // namespace

Check duplicateCheck()
{
    return {"duplicate",
            tr("Documents of one set and genre that are equal after collapsing white space, and not empty. "
               "One text then counts several times."),
            0.2,
            findDuplicates,
            tr("Text"),
            tr("Duplicates")};
}

Check leakCheck()
{
    return {"leak",
            tr("A test document that equals one in its training set after collapsing white space. A model can "
               "get it right from memory."),
            1,
            findLeaks,
            tr("Text"),
            tr("Test texts in training")};
}

Check conflictCheck()
{
    return {"conflict",
            tr("A document that has a copy with another label, in its own set or in its training set. No model "
               "can get both right."),
            0.5,
            findConflicts,
            tr("Text"),
            tr("Conflicting labels")};
}

Check nearDuplicateCheck()
{
    return {
        "near-duplicate",
        tr("A document that is nearly, but not exactly, another in its own set or in its training set: both "
           "have at least 10 words, and their word trigrams have a Jaccard similarity of at least 0.8."),
        0.3,
        findNearDuplicates,
        tr("Text"),
        tr("Near duplicates")};
}

} // namespace ductus
