#include "core/analysis/audit/audit_input.h"
#include "core/analysis/summary/lengths.h"
#include "core/base/wording.h"
#include "core/metrics/significance.h"
#include "core/metrics/two_samples.h"

namespace ductus {
namespace {

std::vector<Finding> findEmptyDocuments(const AuditInput& input)
{
    return input.inEachPart([&](const AuditPart& part) {
        Finding finding{.documents =
                            where(part.documents, [&](int document) { return input.original[document] < 0; })};
        finding.summary = [&] {
            return tr("%1 empty.")
                .arg(counted(sizeOf(finding.documents), "%n document is", "%n documents are"));
        };
        for (const Selection& group :
             groupsTouching(groupedByKey(finding.documents, input.corpus.classes().codes), finding.documents))
            finding.instances.push_back(
                {input.corpus.classes().valueOf(group[0]), input.spreadOverSets(group), group});
        return finding;
    });
}

Finding lengthOutliersOf(const AuditInput& input, const AuditPart& part)
{
    constexpr int fewestDocuments = 20;
    const Selection written =
        where(part.documents, [&](int document) { return input.original[document] >= 0; });
    if (sizeOf(written) < fewestDocuments)
        return {};
    // Tukey's outer fences on a log scale. The floor keeps a set of uniform length from having only outliers.
    const Estimate usual = lengthQuartiles(input.corpus, written);
    const double factor = std::max(4.0, std::pow((usual.high + 1) / (usual.low + 1), 3));
    const std::vector<int>& words = input.corpus.wordCounts;
    Finding finding{.documents = where(written, [&](int document) {
                        return words[document] + 1 > (usual.high + 1) * factor ||
                               words[document] + 1 < (usual.low + 1) / factor;
                    })};
    const int count = sizeOf(finding.documents);
    int longer = 0;
    for (const int position : descendingOrder(count, [&](int at) { return words[finding.documents[at]]; })) {
        const int document = finding.documents[position];
        finding.instances.push_back(input.textInstance({document}));
        finding.instances.back().detail = [&] { return counted(words[document], "%n word", "%n words"); };
        longer += words[document] > usual.value ? 1 : 0;
    }
    finding.summary = [&] {
        const QString way = longer == count ? tr("longer")
                            : longer == 0   ? tr("shorter")
                                            : tr("longer or shorter");
        return tr("%1 far %2 than the median of %3.")
            .arg(counted(count, "%n document is", "%n documents are"), way,
                 counted(qRound(usual.value), "%n word", "%n words"));
    };
    return finding;
}

std::vector<Finding> findLengthOutliers(const AuditInput& input)
{
    return input.inEachPart([&](const AuditPart& part) { return lengthOutliersOf(input, part); });
}

Finding lengthShiftFinding(const Corpus& corpus, const AuditSplit& split, const RankTest& test)
{
    const Estimate inTraining = lengthQuartiles(corpus, split.training);
    const Estimate inTest = lengthQuartiles(corpus, split.test);
    const auto described = [](const Estimate& length) -> LocalizedText {
        return [&] {
            return tr("median %1 words, quartiles %2 and %3")
                .arg(formatCount(qRound(length.value)), formatCount(qRound(length.low)),
                     formatCount(qRound(length.high)));
        };
    };
    return {
        .place = split.name,
        .summary =
            [&] {
                return tr("test documents are %1 than training documents, with a median of %2 against %3 (%4).")
                    .arg(test.superiority > 0.5 ? tr("longer") : tr("shorter"),
                         counted(qRound(inTest.value), "%n word", "%n words"),
                         formatCount(qRound(inTraining.value)), pValueClause(test.p));
            },
        .documents = split.test,
        .share = 1,
        .instances = {{[] { return tr("Training"); }, described(inTraining), split.training},
                      {[] { return tr("Test"); }, described(inTest), split.test}},
        .strength = std::abs(2 * test.superiority - 1)};
}

std::vector<Finding> findLengthShifts(const AuditInput& input)
{
    constexpr double minEffect = 0.06; // In large sets, even a shift that cannot matter is significant.
    const auto lengthsOf = [&](const Selection& documents) {
        std::vector<double> lengths;
        for (const Selection& group : input.corpus.groups.split(documents)) {
            double& mean = lengths.emplace_back();
            for (const int document : group)
                mean += input.corpus.wordCounts[document];
            mean /= sizeOf(group);
        }
        return lengths;
    };
    std::vector<RankTest> tests(input.splits.size());
    input.job.forEach(sizeOf(tests), [&](int split) {
        tests[split] =
            mannWhitney(lengthsOf(input.splits[split].test), lengthsOf(input.splits[split].training));
    });
    correctByHolm(tests, &RankTest::p);
    std::vector<Finding> findings;
    for (int split = 0; split < sizeOf(tests); ++split) {
        if (tests[split].p < significanceLevel && std::abs(tests[split].superiority - 0.5) >= minEffect)
            findings.push_back(lengthShiftFinding(input.corpus, input.splits[split], tests[split]));
    }
    return findings;
}

} // namespace

Check emptyCheck()
{
    return {"empty",     tr("A document with nothing but white space. Its label can only be guessed."),
            0.5,         findEmptyDocuments,
            tr("Class"), tr("Empty documents")};
}

Check lengthOutlierCheck()
{
    return {"length-outlier",
            tr("In a set and genre of at least 20 documents, one whose length in words lies beyond a quartile "
               "by more than three interquartile ranges on a log scale, and by more than a factor of 4."),
            0.1,
            findLengthOutliers,
            tr("Text"),
            tr("Unusual lengths")};
}

Check lengthShiftCheck()
{
    return {
        "length-shift",
        tr("Within a genre, test and training documents differ in length: by a Mann–Whitney test with Holm's "
           "correction, and so that one side is the longer in at least 56% of pairs."),
        0.05,
        findLengthShifts,
        tr("Side"),
        tr("Lengths that differ between sets")};
}

} // namespace ductus
