#include "core/analysis/audit/audit_input.h"
#include "core/base/wording.h"
#include "core/text/contacts.h"

namespace ductus {
namespace {

Finding unredactedContactsOf(const AuditInput& input, const AuditPart& part)
{
    const int count = sizeOf(part.documents);
    std::vector<std::pair<bool, bool>> found(count);
    input.job.forEachRange(count, 256, [&](int begin, int end) {
        input.job.report(tr("Finding contacts"), begin, count);
        for (int index = begin; index < end; ++index) {
            input.job.throwIfCancelled();
            const QString text = input.corpus.text(part.documents[index]);
            found[index] = {hasAddress(text), hasPhoneNumber(text)};
        }
    });
    Selection addresses;
    Selection phones;
    for (int index = 0; index < count; ++index) {
        if (found[index].first)
            addresses.push_back(part.documents[index]);
        if (found[index].second)
            phones.push_back(part.documents[index]);
    }
    Finding finding{.documents = united(addresses, phones)};
    const auto add = [&](const LocalizedText& name, const Selection& documents, const Pattern& pattern) {
        if (!documents.empty())
            finding.instances.push_back({name, input.spreadOverSets(documents), documents, {pattern}});
    };
    add([] { return tr("phone numbers"); }, phones, phonePattern());
    add([] { return tr("e-mail addresses"); }, addresses, addressPattern());
    finding.summary = [&] {
        QStringList counts;
        for (const Finding::Instance& instance : finding.instances)
            counts.append(
                tr("%1 in %2").arg(instance.name.text(), countedDocuments(sizeOf(instance.documents))));
        return tr("there are %1.").arg(listed(counts));
    };
    return finding;
}

std::vector<Finding> findUnredactedContacts(const AuditInput& input)
{
    return input.inEachPart([&](const AuditPart& part) { return unredactedContactsOf(input, part); });
}

} // namespace

Check unredactedCheck()
{
    return {"unredacted",
            tr("A document with what looks like an e-mail address or a phone number. It can give the author "
               "away, and should not be published."),
            0.05,
            findUnredactedContacts,
            tr("Contact"),
            tr("Unredacted contacts")};
}

} // namespace ductus
