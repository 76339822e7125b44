#include "core/metrics/thresholds.h"

#include "core/base/numbers.h"

namespace ductus {

std::vector<Cutoff> cutoffsOf(std::vector<Answer> answers)
{
    std::ranges::sort(answers, std::greater(), &Answer::confidence);
    std::vector<Cutoff> cuts;
    int right = 0;
    for (int index = 0; index < sizeOf(answers); ++index) {
        right += answers[index].isRight ? 1 : 0;
        const double next = index + 1 < sizeOf(answers) ? answers[index + 1].confidence
                                                        : -std::numeric_limits<double>::infinity();
        if (next < answers[index].confidence)
            cuts.push_back({(answers[index].confidence + next) / 2, index + 1, right});
    }
    return cuts;
}

double bestThreshold(std::vector<Answer> answers, int sought)
{
    double best = 0;
    double threshold = undefined;
    for (const Cutoff& cut : cutoffsOf(std::move(answers))) {
        if (const double f1 = 2.0 * cut.right / (cut.answered + sought); f1 > 0 && f1 >= best) {
            best = f1;
            threshold = cut.threshold;
        }
    }
    return threshold;
}

float marginOf(std::span<const float> scores)
{
    float best = -std::numeric_limits<float>::infinity();
    float second = best;
    for (const float score : scores) {
        second = std::max(second, std::min(best, score));
        best = std::max(best, score);
    }
    return best - (scores.size() > 1 ? second : 0);
}

} // namespace ductus
