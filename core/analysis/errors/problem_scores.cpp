#include "core/analysis/errors/problem_scores.h"

#include "core/analysis/errors/rejection.h"

namespace ductus {

ProblemScores problemScoresOf(const Result& result)
{
    if (!result.hasGold())
        return {};
    const Rejection rejection = rejectionOf(result);
    const ClassScores& same = result.scores.classes[0];
    const int answered = sizeOf(without(result.belongingTo(0), result.predictedAs(noAnswer)));
    ProblemScores scores{rejection.auc,
                         rejection.cAt1,
                         rejection.f05u,
                         {ratio(same.correct, same.predicted), ratio(same.correct, answered),
                          ratio(2 * same.correct, same.predicted + answered)}};
    const std::vector<float>& given = result.run->confidences;
    if (std::ranges::all_of(given, [](float score) { return score >= 0 && score <= 1; })) {
        double squares = 0;
        for (int position = 0; position < sizeOf(given); ++position)
            squares += std::pow(given[position] - double(result.truth[position] == 0), 2);
        scores.brier = 1 - ratio(squares, sizeOf(given));
    }
    return scores;
}

} // namespace ductus
