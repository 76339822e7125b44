#include "core/analysis/explain/evidence.h"

namespace ductus {
namespace {

/// A feature's part is shared evenly among its occurrences, and each occurrence's among the tokens it covers.
Evidence evidenceFromWeights(const Scorer& scorer, const Passage& passage, int label, const Job& /*job*/)
{
    const LinearClassifier& linear = *scorer.linear();
    const WeighedText weighed = scorer.weigher().weigh(passage);
    Evidence evidence = blankEvidence(Evidence::Weights, label, scorer.scores(weighed.row));
    evidence.bias = linear.bias(evidence.label) + scorer.offset(evidence.label);

    evidence.byFamily.resize(scorer.vocabulary().blocks.size());
    for (const auto [column, value] : weighed.row)
        evidence.byFamily[blockOfColumn(scorer, column)] +=
            double(linear.weight(column, evidence.label)) * value;

    const TokenCover cover(passage.tokens, sizeOf(passage.text));
    evidence.contributions.resize(passage.tokens.size());
    double everywhere = 0;
    for (const auto& [share, span, occurs] : weighed.pieces) {
        const double value = double(linear.weight(share.column, evidence.label)) * share.value;
        if (!cover.touchesAny(span))
            evidence.spacing += value;
        else if (!occurs)
            everywhere += value;
        else
            cover.spread(value, span, evidence.contributions);
    }
    for (double& contribution : evidence.contributions)
        contribution += everywhere / sizeOf(passage.tokens);
    return evidence;
}

} // namespace

EvidenceSource weightsSource()
{
    return {[](const Scorer& scorer) { return scorer.linear() != nullptr; }, evidenceFromWeights};
}

} // namespace ductus
