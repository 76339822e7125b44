#include "core/analysis/explain/evidence.h"

namespace ductus {
namespace {

/// Each token's own in a short text. A long one is scored again fewer times, with several tokens left out at
/// once.
int tokensPerOcclusion(const Passage& passage)
{
    constexpr int charactersToScore = 1'000'000;
    const int occlusions = std::clamp(charactersToScore / std::max(1, sizeOf(passage.text)), 8, 200);
    return std::max(1, (sizeOf(passage.tokens) + occlusions - 1) / occlusions);
}

Evidence evidenceByOcclusion(const Scorer& scorer, const Passage& passage, int label, const Job& job)
{
    Evidence evidence{Evidence::Occlusion, label, scorer.scores(passage)};
    if (label == predictedLabel)
        evidence.label = int(std::ranges::max_element(evidence.scores) - evidence.scores.begin());
    const double score = evidence.scores[evidence.label];
    evidence.contributions.resize(passage.tokens.size());
    job.forEachRange(sizeOf(passage.tokens), tokensPerOcclusion(passage), [&](int begin, int end) {
        job.report(tr("Tracing scores to words"), begin, sizeOf(passage.tokens));
        const Passage rest(passage.text.first(passage.tokens[begin].begin) +
                           passage.text.sliced(passage.tokens[end - 1].end));
        std::fill(evidence.contributions.begin() + begin, evidence.contributions.begin() + end,
                  (score - scorer.scores(rest)[evidence.label]) / (end - begin));
    });
    evidence.bias = score - std::accumulate(evidence.contributions.begin(), evidence.contributions.end(), 0.0);
    return evidence;
}

} // namespace

EvidenceSource occlusionSource()
{
    return {[](const Scorer&) { return true; }, evidenceByOcclusion};
}

} // namespace ductus
