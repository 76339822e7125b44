#include "core/analysis/explain/evidence.h"
#include "core/learn/sequence_classifier.h"

namespace ductus {
namespace {

/// Occlusion within the windows that the model read. Cutting the text itself would move them all.
Evidence evidenceFromSequence(const Scorer& scorer, const Passage& passage, int label, const Job& job)
{
    const SequenceClassifier& reader = *scorer.sequenceReader();
    const std::vector<Entry> sequence = scorer.weigher().sequence(passage, reader.shape());
    Evidence evidence = blankEvidence(Evidence::Occlusion, label, scorer.scores(sequence));
    const std::vector<double> losses = reader.lossesWithoutSteps(sequence, evidence.label, job);
    evidence.contributions.resize(passage.tokens.size());
    auto loss = losses.begin();
    for (const TokenWindow window : reader.shape().windowsOf(sizeOf(passage.tokens))) {
        for (int token = window.first; token < window.end; ++token)
            evidence.contributions[token] = *loss++;
    }
    evidence.tokensUnread = sizeOf(passage.tokens) - sizeOf(losses);
    evidence.bias = evidence.scores[evidence.label] - std::accumulate(losses.begin(), losses.end(), 0.0);
    return evidence;
}

} // namespace

EvidenceSource sequenceSource()
{
    return {[](const Scorer& scorer) { return scorer.sequenceReader() != nullptr; }, evidenceFromSequence};
}

} // namespace ductus
