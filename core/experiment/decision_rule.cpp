#include "core/experiment/decision_rule.h"

#include "core/metrics/calibration.h"
#include "core/metrics/scores.h"

namespace ductus {

int DecisionRule::proposal(std::span<const float> scores) const
{
    return kind == TaskKind::Verification ? 0 : int(std::ranges::max_element(scores) - scores.begin());
}

float DecisionRule::confidence(std::span<const float> scores) const
{
    if (marginCurve)
        return float((*marginCurve)(marginOf(scores)));
    const int label = proposal(scores);
    return isDefined(temperature) ? float(probabilityOf(scores, label, temperature)) : scores[label];
}

int DecisionRule::answer(std::span<const float> scores) const
{
    const bool fallsShort = confidence(scores) < threshold;
    if (kind == TaskKind::Verification)
        return (isDefined(threshold) ? fallsShort : scores[0] <= scores[1]) ? 1 : 0;
    return fallsShort ? someoneElse : proposal(scores);
}

} // namespace ductus
