#include "core/analysis/audit/audit_input.h"

#include "core/analysis/summary/corpus_parts.h"
#include "core/base/wording.h"
#include "core/corpus/duplicates.h"
#include "core/text/contacts.h"
#include "core/text/layout.h"

namespace ductus {
namespace {

AuditSplit splitWithinGenre(const Corpus& corpus, const Task& task, const CorpusPart& part, Selection test)
{
    const Column* genres = corpus.findColumn(attribute::genre);
    const Column& classes = corpus.column(task.target);
    AuditSplit split{task.setting == Setting::InGenre ? task.genre : part.name(), task.training(),
                     std::move(test)};
    if (genres != nullptr)
        std::erase_if(split.training,
                      [&](int document) { return genres->codes[document] != genres->codes[split.test[0]]; });
    const std::vector<Selection> trained = classes.split(split.training);
    std::erase_if(split.test, [&](int document) {
        return classes.has(document) && trained[classes.codes[document]].empty();
    });
    return split;
}

/// Each value among `documents` with its count, the commonest first.
std::vector<std::pair<QString, int>> countedValuesOf(const Column& column, const Selection& documents)
{
    std::vector<std::pair<QString, int>> counts;
    for (const Selection& group : groupsTouching(groupedByKey(documents, column.codes), documents))
        counts.emplace_back(column.valueOf(group[0]), sizeOf(group));
    return counts;
}

} // namespace

AuditInput::AuditInput(const Corpus& audited, const Job& auditJob)
    : corpus(audited), job(auditJob), original(originalsOf(*audited.texts, audited.size(), auditJob))
{
    const std::vector<CorpusPart> corpusParts = partsOf(corpus);
    for (const CorpusPart& part : corpusParts)
        parts.push_back({part.name(), part.documents});
    for (const Task& task : corpus.tasks) {
        const Selection test = task.test();
        for (int part = 0; part < sizeOf(parts); ++part) {
            job.throwIfCancelled();
            Selection tested = intersected(parts[part].documents, test);
            if (tested.empty())
                continue;
            parts[part].training = united(parts[part].training, task.training());
            if (task.setting == Setting::CrossGenre || task.setting == Setting::CrossValidation ||
                task.folds.size() > 1)
                continue;
            AuditSplit split = splitWithinGenre(corpus, task, corpusParts[part], std::move(tested));
            if (!split.training.empty() && !split.test.empty())
                splits.push_back(std::move(split));
        }
    }
}

std::vector<Finding> AuditInput::inEachPart(const std::function<Finding(const AuditPart&)>& examine) const
{
    std::vector<Finding> findings(parts.size());
    job.forEach(sizeOf(parts), [&](int part) {
        findings[part] = examine(parts[part]);
        findings[part].place = parts[part].name;
        findings[part].share = ratio(sizeOf(findings[part].documents), sizeOf(parts[part].documents));
    });
    std::erase_if(findings, [](const Finding& finding) { return finding.documents.empty(); });
    return findings;
}

std::vector<Finding> AuditInput::inEachSplit(const std::function<Finding(const AuditSplit&)>& examine) const
{
    std::vector<Finding> findings(splits.size());
    job.forEach(sizeOf(splits), [&](int split) {
        findings[split] = examine(splits[split]);
        findings[split].place = splits[split].name;
    });
    std::erase_if(findings, [](const Finding& finding) { return finding.documents.empty(); });
    return findings;
}

Selection AuditInput::testedAndTrainedOn(const std::vector<int>& keys) const
{
    Selection found;
    for (const Task& task : corpus.tasks) {
        for (const Fold& fold : task.folds) {
            job.throwIfCancelled();
            found = united(found, sharingAKey(fold.test, fold.training, keys));
        }
    }
    return found;
}

LocalizedText AuditInput::spreadOverSets(const Selection& documents) const
{
    const auto counts = countedValuesOf(corpus.column(attribute::set), documents);
    return [&] {
        QStringList sets;
        for (const auto& [set, count] : counts)
            sets.append(tr("%1 in %2").arg(formatCount(count), set));
        return listed(sets, 3);
    };
}

Finding::Instance AuditInput::textInstance(Selection documents) const
{
    job.throwIfCancelled();
    const LocalizedText sets = spreadOverSets(documents);
    const auto counts = countedValuesOf(corpus.classes(), documents);
    const LocalizedText detail = [&]() -> QString {
        QStringList classes;
        for (const auto& [label, count] : counts)
            classes.append(label + " × " + formatCount(count));
        return sets.text() + (classes.isEmpty() ? "" : "; " + listed(classes, 3));
    };
    // Masked before it is cut, as half a contact would not be recognised.
    const QString start = excerpt(withContactsMasked(excerpt(corpus.text(documents[0]), 600)), 80);
    return {start, detail, std::move(documents)};
}

std::vector<Selection> groupsTouching(std::vector<Selection> groups, const Selection& documents)
{
    std::erase_if(groups, [&](const Selection& group) {
        return std::ranges::none_of(group, [&](int member) { return positionIn(documents, member) >= 0; });
    });
    std::ranges::stable_sort(groups, std::greater(), [](const Selection& group) { return group.size(); });
    return groups;
}

Selection documentsOfAll(const std::vector<Finding::Instance>& instances)
{
    Selection all;
    for (const Finding::Instance& instance : instances)
        all.insert(all.end(), instance.documents.begin(), instance.documents.end());
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

QString listedInstances(const std::vector<Finding::Instance>& instances, int most)
{
    QStringList names;
    for (const Finding::Instance& instance : instances)
        names.append(inQuotes(instance.name.text()));
    return listed(names, most);
}

} // namespace ductus
