#include "core/analysis/explain/evidence.h"
#include "core/analysis/explain/rule_coverage.h"

namespace ductus {
namespace {

/// A rule holds only as a whole, so what it adds to the score of a class is shared evenly among the features
/// that it asks for, and each one's among its occurrences.
Evidence evidenceFromRules(const Scorer& scorer, const Passage& passage, int label, const Job& /*job*/)
{
    const RuleClassifier& classifier = *rulesOf(scorer);
    const WeighedText weighed = scorer.weigher().weigh(passage);
    Evidence evidence = blankEvidence(Evidence::Rules, label, scorer.scores(weighed.row));
    evidence.rule = classifier.ruleFor(weighed.row);

    std::map<int, std::vector<Span>> asked;
    for (const Condition& condition : classifier.conditionsFor(evidence.rule)) {
        if (condition.side == Condition::Above)
            asked.try_emplace(condition.column);
    }
    for (const auto& [share, span, occurs] : weighed.pieces) {
        if (occurs && asked.contains(share.column))
            asked[share.column].push_back(span);
    }
    std::erase_if(asked, [](const auto& each) { return each.second.empty(); });

    const double score = evidence.scores[evidence.label];
    evidence.bias =
        asked.empty() ? score : classifier.priorScores()[evidence.label] + scorer.offset(evidence.label);
    evidence.contributions.resize(passage.tokens.size());
    const TokenCover cover(passage.tokens, sizeOf(passage.text));
    for (const auto& [column, spans] : asked) {
        const double value = (score - evidence.bias) / sizeOf(asked) / sizeOf(spans);
        for (const Span span : spans) {
            if (!cover.spread(value, span, evidence.contributions))
                evidence.spacing += value;
        }
    }
    return evidence;
}

} // namespace

EvidenceSource rulesSource()
{
    return {[](const Scorer& scorer) { return rulesOf(scorer) != nullptr; }, evidenceFromRules};
}

} // namespace ductus
