#include "core/report/documents/evidence_wording.h"

#include "core/analysis/explain/surrogate.h"
#include "core/base/wording.h"

#include <numeric>

namespace ductus {
namespace {

/// The class that the run gave the document; for any other text, the one that it gives most.
int labelToExplain(const Run& run, int document)
{
    if (run.task.kind == TaskKind::Verification)
        return 0;
    if (const int position = positionIn(run.documents, document); position >= 0 && run.predicted[position] >= 0)
        return run.predicted[position];
    return descendingOrder(sizeOf(run.classes),
                           [&](int label) { return std::ranges::count(run.predicted, label); })[0];
}

QString nearestByDelta(const Evidence& evidence, const QStringList& classes)
{
    QStringList nearest;
    for (const int label :
         firstOf(descendingOrder(sizeOf(classes), [&](int each) { return -evidence.deltas[each]; }), 3))
        nearest.append(tr("%1 to %2").arg(formatNumber(evidence.deltas[label], 3), classes[label]));
    return listed(nearest);
}

} // namespace

OutsideEvidence outsideEvidence(const Corpus& corpus, const Run& run, int document, const QString& text,
                                const QString& label, const Job& job)
{
    const int wanted =
        run.classes.contains(label) ? int(run.classes.indexOf(label)) : labelToExplain(run, document);
    // Of two classes, what speaks for one speaks against the other.
    if (std::optional<Evidence> imported = importedEvidence(run, document, text, wanted);
        imported && (imported->label == wanted || label.isEmpty() || run.classes.size() == 2)) {
        const QString account =
            tr("Attributions for %1, as imported with %2.").arg(run.classes[imported->label], run.system);
        return {std::move(imported), account};
    }
    const auto surrogate = surrogateOf(corpus, run, wanted, job);
    if (!surrogate->isFaithful)
        return {{}, whyWithheld(*surrogate, run)};
    return {surrogate->evidenceIn(text, sizeOf(run.classes)),
            tr("From a surrogate, not from the system itself: a linear model of words that imitates %1.")
                .arg(surrogateClause(*surrogate, run))};
}

QString accountOf(const Evidence& evidence, const QStringList& classes)
{
    const QString& label = classes[evidence.label];
    const QString score = formatSigned(evidence.scores[evidence.label], 3);
    if (evidence.source == Evidence::Occlusion) {
        const QString account =
            tr("By occlusion: each word shows what the score of %1 for %2 loses without it.").arg(score, label);
        if (evidence.tokensUnread > 0)
            return account + ' ' +
                   tr("The model reads only %1 of this text's %2 tokens, in evenly spaced windows.")
                       .arg(formatCount(sizeOf(evidence.tokens) - evidence.tokensUnread),
                            formatCount(sizeOf(evidence.tokens)));
        return evidence.tokensAtOnce == 1
                   ? account
                   : account + ' ' +
                         tr("Outside the passages that matter most, %1 were left out at a time.")
                             .arg(counted(evidence.tokensAtOnce, "%n word", "%n words"));
    }
    const QString fromText = formatSigned(
        std::accumulate(evidence.contributions.begin(), evidence.contributions.end(), evidence.spacing), 3);
    if (evidence.source == Evidence::Delta)
        return tr("Delta is %1. The text's words (%2) and those that it lacks (%3) bring it %4 nearer to %5 "
                  "than to "
                  "the average class.")
            .arg(nearestByDelta(evidence, classes), fromText, formatSigned(evidence.bias, 3), score, label);
    return tr("Text %1 and bias %2 make %3 for %4.")
        .arg(fromText, formatSigned(evidence.bias, 3), score, label);
}

QString surrogateVerdict(const Evidence& evidence, const Run& run)
{
    const float score = evidence.scores[evidence.label];
    if (run.classes.size() == 2 && run.task.kind == TaskKind::Closed)
        return tr("The surrogate of %1 leans to %2 (%3).")
            .arg(run.system, run.classes[score >= 0 ? evidence.label : 1 - evidence.label],
                 formatSigned(std::abs(score), 2));
    return tr("The surrogate of %1 gives %2 a score of %3.")
        .arg(run.system, run.classes[evidence.label], formatSigned(score, 2));
}

} // namespace ductus
