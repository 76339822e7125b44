#include "core/analysis/errors/main_score.h"

#include "core/base/wording.h"

#include <cmath>

namespace ductus {

MainScore mainScoreOf(const Corpus& corpus, const Result& result)
{
    if (corpus.conventions.scoring == Scoring::Pan2018)
        return {tr("Macro F1"), {result.scores.macro.f1}};
    if (result.task().kind == TaskKind::Closed)
        return {tr("Accuracy"), result.scores.accuracy};
    return {result.verifies() ? tr("F1") : tr("Micro F1"), {result.scores.micro.f1}};
}

Estimate meanEstimate(const std::vector<Estimate>& estimates)
{
    double sum = 0;
    double below = 0;
    double above = 0;
    for (const Estimate& estimate : estimates) {
        sum += estimate.value;
        below += std::pow(estimate.value - estimate.low, 2);
        above += std::pow(estimate.high - estimate.value, 2);
    }
    const int count = sizeOf(estimates);
    return {ratio(sum, count), ratio(sum - std::sqrt(below), count), ratio(sum + std::sqrt(above), count)};
}

} // namespace ductus
