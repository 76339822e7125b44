#include "core/analysis/explain/evidence.h"

namespace ductus {
namespace {

/// A feature's term is shared evenly among its occurrences.
Evidence evidenceFromDelta(const Scorer& scorer, const Passage& passage, int label, const Job& /*job*/)
{
    const DeltaClassifier& delta = *deltaOf(scorer);
    const WeighedText weighed = scorer.weigher().weigh(passage);
    Evidence evidence = blankEvidence(Evidence::Delta, label, scorer.scores(weighed.row));
    evidence.deltas = delta.deltasOf(weighed.row);
    const std::vector<double> terms = delta.termsOf(weighed.row, evidence.label);
    std::vector<int> occurrences(terms.size());
    for (const WeighedText::Piece& piece : weighed.pieces)
        occurrences[piece.share.column] += int(piece.occurs);

    evidence.bias = scorer.offset(evidence.label);
    evidence.byFamily.resize(scorer.vocabulary().blocks.size());
    for (int column = 0; column < sizeOf(terms); ++column) {
        evidence.byFamily[blockOfColumn(scorer, column)] += terms[column];
        evidence.bias += occurrences[column] == 0 ? terms[column] : 0;
    }
    const TokenCover cover(passage.tokens, sizeOf(passage.text));
    evidence.contributions.resize(passage.tokens.size());
    for (const auto& [share, span, occurs] : weighed.pieces) {
        const double value = occurs ? terms[share.column] / occurrences[share.column] : 0;
        if (!cover.spread(value, span, evidence.contributions))
            evidence.spacing += value;
    }
    return evidence;
}

} // namespace

EvidenceSource deltaSource()
{
    return {[](const Scorer& scorer) { return deltaOf(scorer) != nullptr; }, evidenceFromDelta};
}

} // namespace ductus
