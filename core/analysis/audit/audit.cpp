#include "core/analysis/audit/audit.h"

#include "core/analysis/audit/audit_input.h"
#include "core/base/memory.h"
#include "core/base/wording.h"
#include "core/corpus/contact_mask.h"

namespace ductus {

Check labelFlipCheck();
Check habitShiftCheck();
Check leakCheck();
Check conflictCheck();
Check duplicateCheck();
Check nearDuplicateCheck();
Check signatureCheck();
Check sharedAuthorCheck();
Check wrongLabelCheck();
Check emptyCheck();
Check lengthOutlierCheck();
Check lengthShiftCheck();
Check unredactedCheck();
Check leftByRedactionCheck();

namespace {

void completeFinding(Finding& finding, const Check& check, const ContactMask& mask, const Job& job)
{
    constexpr int maxMarked = 200; // The reader looks for each in every document that it opens.
    finding.kind = check.kind;
    finding.impact = finding.share * finding.strength * check.weight;
    // Words, labels and author ids are the user's text, and any of them can be a contact.
    finding.place = mask(finding.place);
    finding.summary = [&] { return QString(finding.place + ": " + mask(finding.summary.text())); };
    for (Finding::Instance& instance : finding.instances) {
        job.throwIfCancelled();
        instance.name = [&] { return mask(instance.name.text()); };
        instance.detail = [&] { return mask(instance.detail.text()); };
        if (sizeOf(finding.marked) < maxMarked)
            finding.marked.insert(finding.marked.end(), instance.marked.begin(), instance.marked.end());
    }
}

void requireMemoryToAudit(const Corpus& corpus)
{
    // A token has a place in the word index, a trigram, and counters for that.
    constexpr qint64 bytesPerToken = 22;
    constexpr qint64 bytesPerDocument = 300;
    const qint64 tokens = std::accumulate(corpus.tokenCounts.begin(), corpus.tokenCounts.end(), qint64(0));
    requireMemory(bytesPerToken * tokens + bytesPerDocument * corpus.size(), tr("The audit"),
                  tr("Audit a corpus of fewer or shorter documents, or close other programs."));
}

std::vector<Finding> runAllChecks(const Corpus& corpus, const Job& job)
{
    requireMemoryToAudit(corpus);
    const AuditInput input(corpus, job);
    const ContactMask mask(corpus);
    std::vector<std::vector<Finding>> byCheck(checks().size());
    std::atomic<int> done = 0;
    job.forEach(sizeOf(checks()), [&](int index) {
        byCheck[index] = checks()[index].find(input);
        for (Finding& finding : byCheck[index])
            completeFinding(finding, checks()[index], mask, job);
        job.report(tr("Auditing"), ++done, sizeOf(checks()));
    });
    std::vector<Finding> findings;
    for (std::vector<Finding>& found : byCheck)
        std::ranges::move(found, std::back_inserter(findings));
    std::ranges::stable_sort(findings, std::greater(), &Finding::impact);
    return findings;
}

} // namespace

Selection Finding::involved() const
{
    return united(documents, documentsOfAll(instances));
}

const std::vector<Check>& checks()
{
    return oncePerLanguage([] {
        return std::vector<Check>{
            labelFlipCheck(),     leakCheck(),        conflictCheck(),     duplicateCheck(),
            nearDuplicateCheck(), signatureCheck(),   sharedAuthorCheck(), emptyCheck(),
            lengthOutlierCheck(), lengthShiftCheck(), unredactedCheck(),   leftByRedactionCheck(),
            habitShiftCheck(),    wrongLabelCheck(),
        };
    });
}

const Check& checkFor(const QString& kind)
{
    const auto found = std::ranges::find(checks(), kind, &Check::kind);
    if (found == checks().end())
        throw Error(tr("There is no check %1.").arg(inQuotes(kind)));
    return *found;
}

const std::vector<Finding>& audit(const Corpus& corpus, const Job& job)
{
    return corpus.findings.get(job, [&] { return runAllChecks(corpus, job); });
}

} // namespace ductus
