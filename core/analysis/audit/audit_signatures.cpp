#include "core/analysis/audit/audit_input.h"
#include "core/analysis/summary/corpus_parts.h"
#include "core/base/wording.h"
#include "core/text/layout.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// Each document's last line as a value, if it is short enough to be a signature.
Column shortLastLines(const AuditInput& input)
{
    std::vector<QString> lines(input.corpus.size());
    input.job.forEachRange(input.corpus.size(), 512, [&](int begin, int end) {
        input.job.report(tr("Finding signatures"), begin, input.corpus.size());
        for (int document = begin; document < end; ++document)
            lines[document] = shortLastLine(input.corpus.text(document));
    });
    return Column::fromValues("last line", {lines.begin(), lines.end()}, input.job);
}

Pattern closingLinePattern(const QString& line)
{
    return {QRegularExpression::escape(line).replace("\\ ", "\\s+") + R"((?=\s*\z))", Pattern::Regex, true};
}

Finding signaturesOf(const AuditPart& part, const Selection& training, const Column& lines,
                     const Column& authors, const Job& job)
{
    constexpr int fewestUses = 5;
    if (authors.valuesIn(training).size() < 2)
        return {};
    Finding finding;
    int known = 0;
    int right = 0;
    for (Selection& group :
         groupsTouching(groupedByKey(united(part.documents, training), lines.codes), part.documents)) {
        job.throwIfCancelled();
        if (sizeOf(group) < fewestUses)
            continue;
        const Selection trained =
            where(group, [&](int document) { return positionIn(training, document) >= 0; });
        const std::vector<Selection> byAuthor = groupsTouching(groupedByKey(trained, authors.codes), trained);
        if (sizeOf(trained) < fewestUses || byAuthor.empty() || 10 * byAuthor[0].size() < 9 * trained.size())
            continue;
        const int signer = authors.codes[byAuthor[0][0]];
        for (const int document : group) {
            if (positionIn(trained, document) < 0 && authors.has(document)) {
                ++known;
                right += authors.codes[document] == signer ? 1 : 0;
            }
        }
        const QString line = lines.valueOf(group[0]);
        finding.instances.push_back({line,
                                     [&] {
                                         return tr("%1 in %2 of %3 in training")
                                             .arg(authors.values[signer], formatCount(sizeOf(byAuthor[0])),
                                                  formatCount(sizeOf(trained)));
                                     },
                                     std::move(group),
                                     {closingLinePattern(line)}});
    }
    finding.documents = intersected(part.documents, documentsOfAll(finding.instances));
    finding.summary = [&] {
        const QString end = counted(sizeOf(finding.documents), "%n document ends", "%n documents end");
        const QString examples = listedInstances(finding.instances, 3);
        return known == 0 ? tr("%1 in a signature: %2.").arg(end, examples)
                          : tr("%1 in a signature from training, which alone attributes %2 correctly: %3.")
                                .arg(end, formatCount(right), examples);
    };
    return finding;
}

std::vector<Finding> findSignatures(const AuditInput& input)
{
    const Column* authors = input.corpus.findColumn(attribute::author);
    if (authors == nullptr)
        return {};
    const Column lines = shortLastLines(input);
    const Selection trained = trainingDocuments(input.corpus);
    return input.inEachPart([&](const AuditPart& part) {
        return signaturesOf(part, part.training.empty() ? intersected(part.documents, trained) : part.training,
                            lines, *authors, input.job);
    });
}

} // namespace

Check signatureCheck()
{
    return {"signature",
            tr("A last line of at most 5 words that occurs at least 5 times in training, at least 90% of them "
               "from one of several authors. It gives the author away with no regard to style. The check needs "
               "known authors."),
            0.5,
            findSignatures,
            tr("Last line"),
            tr("Signatures")};
}

} // namespace ductus
