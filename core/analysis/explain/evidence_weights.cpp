#include "core/analysis/explain/evidence.h"

namespace ductus {
namespace {

/// A feature's part is shared evenly among its occurrences, and each occurrence's among the tokens it covers.
Evidence evidenceFromWeights(const Scorer& scorer, const Passage& passage, int label, const Job& /*job*/)
{
    const LinearClassifier& linear = *scorer.linear();
    const WeighedText weighed = scorer.weigher().weigh(passage);
    Evidence evidence{.label = label, .scores = scorer.scores(weighed.row)};
    if (label == predictedLabel)
        evidence.label = int(std::ranges::max_element(evidence.scores) - evidence.scores.begin());
    evidence.bias = linear.bias(evidence.label) + scorer.offset(evidence.label);

    const std::vector<Vocabulary::Block>& blocks = scorer.vocabulary().blocks;
    evidence.byFamily.resize(blocks.size());
    for (const auto [column, value] : weighed.row) {
        const auto next = std::ranges::upper_bound(blocks, column, {}, &Vocabulary::Block::firstColumn);
        evidence.byFamily[next - blocks.begin() - 1] += double(linear.weight(column, evidence.label)) * value;
    }

    // For each offset, how many tokens have ended by it and how many have begun before it.
    std::vector<int> ended(passage.text.size() + 1);
    std::vector<int> begun(passage.text.size() + 1);
    for (const Token& token : passage.tokens) {
        ++ended[token.end];
        ++begun[token.begin + 1];
    }
    std::partial_sum(ended.begin(), ended.end(), ended.begin());
    std::partial_sum(begun.begin(), begun.end(), begun.begin());

    evidence.contributions.resize(passage.tokens.size());
    double everywhere = 0;
    for (const auto& [share, span, occurs] : weighed.pieces) {
        const double value = double(linear.weight(share.column, evidence.label)) * share.value;
        const int first = ended[span.begin];
        const int end = begun[span.end];
        if (first >= end) {
            evidence.spacing += value;
        } else if (!occurs) {
            everywhere += value;
        } else {
            for (int token = first; token < end; ++token)
                evidence.contributions[token] += value / (end - first);
        }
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
