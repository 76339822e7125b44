#include "core/analysis/explain/evidence.h"

namespace ductus {
namespace {

/// How often a text may be scored again in each of the two rounds.
int occlusionsPerRound(const Passage& passage)
{
    constexpr int charactersToScore = 600'000;
    return std::clamp(charactersToScore / std::max(1, sizeOf(passage.text)), 8, 200);
}

/// Each token's own in a short text. In a longer one, stretches of tokens are left out first, and then each
/// token of the stretches that matter most.
Evidence evidenceByOcclusion(const Scorer& scorer, const Passage& passage, int label, const Job& job)
{
    Evidence evidence = blankEvidence(Evidence::Occlusion, label, scorer.scores(passage));
    const double score = evidence.scores[evidence.label];
    const int tokens = sizeOf(passage.tokens);
    std::vector<double>& losses = evidence.contributions;
    losses.resize(tokens);
    const auto occlude = [&](int begin, int end) {
        const Passage rest = passage.without({passage.tokens[begin].begin, passage.tokens[end - 1].end});
        std::fill(losses.begin() + begin, losses.begin() + end,
                  (score - scorer.scores(rest)[evidence.label]) / (end - begin));
    };

    const int occlusions = occlusionsPerRound(passage);
    const int stretch = evidence.tokensAtOnce = std::max(1, (tokens + occlusions - 1) / occlusions);
    job.forEachRange(tokens, stretch, [&](int begin, int end) {
        job.report(tr("Tracing scores to words"), begin, tokens);
        occlude(begin, end);
    });
    if (stretch > 1) {
        const std::vector<int> strongest =
            firstOf(descendingOrder(tokens, [&](int token) { return std::abs(losses[token]); }),
                    occlusions / stretch * stretch);
        job.forEach(sizeOf(strongest), [&](int rank) { occlude(strongest[rank], strongest[rank] + 1); });
    }
    evidence.bias = score - std::accumulate(losses.begin(), losses.end(), 0.0);
    return evidence;
}

} // namespace

EvidenceSource occlusionSource()
{
    return {[](const Scorer&) { return true; }, evidenceByOcclusion};
}

} // namespace ductus
