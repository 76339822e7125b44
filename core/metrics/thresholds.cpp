#include "core/metrics/thresholds.h"

#include "core/base/numbers.h"

#include <boost/math/tools/minima.hpp>

namespace ductus {
namespace {

double logSumOfExponentials(std::span<const float> scores, double temperature)
{
    const double highest = std::ranges::max(scores) / temperature;
    double sum = 0;
    for (const float score : scores)
        sum += std::exp(score / temperature - highest);
    return highest + std::log(sum);
}

} // namespace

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

double probabilityOf(std::span<const float> scores, int label, double temperature)
{
    return std::exp(scores[label] / temperature - logSumOfExponentials(scores, temperature));
}

double likeliestTemperature(const std::vector<ScoredExample>& examples)
{
    if (examples.empty())
        return 1;
    const double doubt = 2.0 / (sizeOf(examples) + 2);
    const auto loss = [&](double logTemperature) {
        const double temperature = std::exp(logTemperature);
        double sum = 0;
        for (const auto& [scores, label] : examples) {
            const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / sizeOf(scores);
            sum += logSumOfExponentials(scores, temperature) -
                   ((1 - doubt) * scores[label] + doubt * mean) / temperature;
        }
        return sum;
    };
    constexpr int significantBits = 20;
    return std::exp(boost::math::tools::brent_find_minima(loss, -12.0, 12.0, significantBits).first);
}

} // namespace ductus
