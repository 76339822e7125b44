#include "core/experiment/model.h"

#include "core/metrics/scores.h"

namespace ductus {

Prediction Model::decide(std::vector<float> scores) const
{
    const int answer = scorer->classifier().withholdsAnswer(scores) ? noAnswer : rule.answer(scores);
    const float confidence = rule.confidence(scores);
    return {std::move(scores), answer, confidence};
}

const ScorerPtr& ModelHandle::loaded(const Job& job) const
{
    return m_scorer.get(job, [&] { return m_load(job); });
}

} // namespace ductus
