#include "core/metrics/calibration.h"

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

LogisticCurve likeliestCurve(const std::vector<Answer>& answers)
{
    if (answers.empty())
        return {};
    const auto right = double(std::ranges::count(answers, true, &Answer::isRight));
    const double ifRight = (right + 1) / (right + 2);
    const double ifWrong = 1 / (sizeOf(answers) - right + 2);
    constexpr int significantBits = 20;
    constexpr double furthest = 30;
    const auto bestIntercept = [&](double logSlope) {
        const auto loss = [&, slope = std::exp(logSlope)](double intercept) {
            double sum = 0;
            for (const auto& [confidence, isRight] : answers) {
                const double logit = slope * confidence + intercept;
                sum += std::max(logit, 0.0) + std::log1p(std::exp(-std::abs(logit))) -
                       (isRight ? ifRight : ifWrong) * logit;
            }
            return sum;
        };
        return boost::math::tools::brent_find_minima(loss, -furthest, furthest, significantBits);
    };
    const auto lossAt = [&](double logSlope) { return bestIntercept(logSlope).second; };
    const double logSlope = boost::math::tools::brent_find_minima(lossAt, -6.0, 8.0, significantBits).first;
    return {std::exp(logSlope), bestIntercept(logSlope).first};
}

} // namespace ductus
